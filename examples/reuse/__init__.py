"""Ways to use one network's learning in another, each a `Method` for `examples.continual.trainer`.

`warm_start` serves fine-tuning and transfer learning, `multitask` trains on several tasks at once,
and `distillation` has one network teach another. `samples` deals out digits to try them on.
"""
