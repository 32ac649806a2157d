"""Tiny generated stories with a question each, in the style of bAbI (Weston et al., 2015).

They are not the bAbI data set. `kinds` writes them, `reading` turns them into tasks for
`examples.continual`, and `telling` puts them into English and Chinese.
"""
