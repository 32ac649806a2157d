"""An invented help desk whose customers write in English and in Chinese.

`templates` holds the model-written sentences, `messages` fills them in, and `classifier` turns
messages into tasks for `examples.continual`.
"""
