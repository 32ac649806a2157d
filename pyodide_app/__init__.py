"""What puts `examples` on a page: the MkDocs plugin, the runtime bundler and the command."""
