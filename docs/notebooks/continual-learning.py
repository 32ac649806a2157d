# %% [markdown]
# # Continual learning on your own tasks
#
# A network that learns one task after another tends to lose the earlier ones. Here we make a
# sequence of tasks from plain arrays, measure how much is lost, compare some cures, and write a
# new one. Swap in your own arrays and the rest runs unchanged.

# %% [markdown] tags=["zh"]
# # 在自己的任务上做持续学习
#
# 网络一个接一个地学习任务时，往往会丢掉先前学会的。这里我们用普通的数组做出一串任务，
# 量一量丢了多少，比较几种补救办法，再自己写一种。换上你自己的数组，其余代码不用改就能运行。

# %%
from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from examples import digits
from examples.continual import metrics, trainer
from examples.continual.ewc import EWC
from examples.continual.joint import Joint
from examples.continual.method import Method
from examples.continual.replay import Replay
from examples.continual.tasks import Task

SERIES = ["#4a1486", "#db5a7b", "#d6b400"]

# %% [markdown]
# ## Make the tasks
#
# A `Task` is four arrays: inputs and labels to learn from, and inputs and labels to be measured on.
# Inputs have a row for each example, with values of about 0 to 1, and the same columns in every
# task. Labels are whole numbers that count from 0 within each task.
#
# Our three tasks each tell apart two handwritten digits from MNIST that are easily confused. We
# shall be trying things out, so we measure on the [[validation-set|validation images]] and leave
# the test images for a final report. **This is the cell to replace with your own data.**

# %% [markdown] tags=["zh"]
# ## 准备任务
#
# 一个 `Task` 就是四个数组：用来学习的输入和标签，以及用来测量的输入和标签。输入每行一个样本，
# 取值大致在 0 到 1 之间，各任务的列必须相同。标签是整数，在每个任务内部从 0 数起。
#
# 我们的三个任务各自要分辨 MNIST 中一对容易混淆的手写数字。接下来要反复尝试，
# 所以只在[[validation-set]]上测量，测试图片留给最后的报告。
# **想用自己的数据，替换下面这个单元格即可。**


# %%
def pair(part, first, second):
    x, digit = digits.load(part)
    keep = np.isin(digit, [first, second])
    return x[keep], (digit[keep] == second).astype(int)


PAIRS = {"4 or 9": (4, 9), "3 or 5": (3, 5), "7 or 2": (7, 2)}
names = list(PAIRS)
tasks = [
    Task(*pair("train", *both), *pair("validation", *both))
    for both in PAIRS.values()
]
for name, task in zip(names, tasks, strict=True):
    print(f"{name}: x {task.x.shape}, y {task.y.shape}")

# %% [markdown]
# ## Watch it forget
#
# `trainer.train` takes 100 steps on each task in turn, and reports the accuracy on all of them as
# it goes. `Method()` gives no protection. With `"class"`, the network must choose among all the
# classes that it has met, without being told which task an example comes from.

# %% [markdown] tags=["zh"]
# ## 看它遗忘
#
# `trainer.train` 依次在每个任务上训练 100 步，一边训练一边报告所有任务的准确率。
# 这里的 `Method()` 表示无保护。`"class"` 表示网络必须在见过的所有类别中作选择，
# 而且没人告诉它样本来自哪个任务。


# %%
def watch(method):
    reports = list(trainer.train(tasks, "class", method, report_every=5))
    steps = [report.step for report in reports]
    for i, name in enumerate(names):
        accuracy = [100 * report.accuracy[i] for report in reports]
        dash = ["-", "--", "-."][i % 3]
        plt.plot(steps, accuracy, dash, lw=2, color=SERIES[i % 3], label=name)
    plt.xlabel("Training steps")
    plt.ylabel("Accuracy (%)")
    plt.ylim(-3, 103)
    plt.legend(ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1))
    plt.show()
    return trainer.accuracy_matrix(reports)


matrix = watch(Method())

# %% [markdown] tags=["alt"]
# Accuracy on three tasks during training, with no protection. Each rises above 90% in its turn, and
# falls to about zero soon after the next task begins.

# %% [markdown] tags=["zh", "alt"]
# 无保护时，三个任务的准确率随训练的变化。每个任务轮到自己时都升到 90% 以上，
# 下一个任务开始后不久便跌到接近零。

# %% [markdown]
# This is [[catastrophic-forgetting]]. The *accuracy matrix* sums it up, with a column for each
# task. Its first row is the untrained network, and each later row follows one more task. Two of the
# [[continual-learning-metrics|usual scores]] come from it: ACC is the mean of the last row, and BWT
# is how much the earlier tasks have changed since they were learnt.

# %% [markdown] tags=["zh"]
# 这就是[[catastrophic-forgetting]]。整个过程可以概括成一个*准确率矩阵*：每列一个任务，
# 第一行是未经训练的网络，此后每学完一个任务增加一行。
# 两个[[continual-learning-metrics|常用指标]]由它算出：ACC 是最后一行的平均值，
# 后向迁移 BWT 是先前的任务学完以后又变化了多少。

# %%
print(matrix.round(2))
print(f"ACC {metrics.average_accuracy(matrix):.2f}")
print(f"BWT {metrics.backward_transfer(matrix):.2f}")

# %% [markdown]
# ## Keep a few old examples
#
# [[experience-replay]] saves some examples, here 100 in all, and mixes them into later batches.

# %% [markdown] tags=["zh"]
# ## 留下少量旧样本
#
# [[experience-replay]]会保存一些样本（这里总共 100 个），把它们掺进以后的每一批数据里。

# %%
matrix = watch(Replay(slots=100))
print(f"ACC {metrics.average_accuracy(matrix):.2f}")
print(f"BWT {metrics.backward_transfer(matrix):.2f}")

# %% [markdown] tags=["alt"]
# The same three tasks with replay. Each earlier task dips when a new one begins, but keeps most of
# its accuracy.

# %% [markdown] tags=["zh", "alt"]
# 使用回放时的同样三个任务。新任务开始后，先前任务的准确率有所下滑，但大部分保住了。

# %% [markdown]
# ## Write a method of your own
#
# A method overrides a few steps of `Method`. This one stops training the first layer once the
# first task is over, as is often done in [[fine-tuning]].

# %% [markdown] tags=["zh"]
# ## 自己写一种方法
#
# 写一种方法，只需改写 `Method` 的几个步骤。下面这种在第一个任务结束后就冻结第一层，
# 这也是[[fine-tuning]]时常见的做法。


# %%
class Freeze(Method):
    def loss_and_gradient(self, network, lesson, batch):
        frozen = 0 if lesson.task == 0 else 1
        allowed = lesson.allowed(batch)
        return network.loss_and_gradient(batch.x, batch.y, allowed, frozen)


# %% [markdown]
# ## Compare them fairly
#
# What helps depends on what the network is asked, so we try all
# [[continual-learning-scenarios|three scenarios]]. In `"task"` it is told which task it faces. In
# `"domain"` it gives only the label, 0 or 1, and need not know the task. We add
# [[elastic-weight-consolidation|EWC]], and joint training, which keeps every example and so serves
# as a yardstick. Each number is the mean ACC of three seeds. A method remembers things as it goes,
# so every run gets a new one.

# %% [markdown] tags=["zh"]
# ## 公平地比较
#
# 哪种方法有用，取决于我们问网络什么，所以[[continual-learning-scenarios|三种场景]]都要试。
# 在 `"task"` 中，网络知道面对的是哪个任务；在 `"domain"` 中，它只需答出标签 0 或 1，
# 不必知道任务。我们再加上[[elastic-weight-consolidation]]（EWC）和联合训练（joint），
# 后者保留全部样本，可以当作标尺。表中每一格都是三个随机种子的平均 ACC。
# 方法会在训练中记住东西，所以每次运行都要新建一个。

# %%
METHODS = {
    "none": Method,
    "freeze": Freeze,
    "EWC": partial(EWC, strength=100),
    "replay": partial(Replay, slots=100),
    "joint": Joint,
}


def mean_acc(scenario, make):
    runs = [trainer.train(tasks, scenario, make(), seed=s) for s in range(3)]
    matrices = map(trainer.accuracy_matrix, runs)
    return np.mean([metrics.average_accuracy(each) for each in matrices])


print("         task  domain   class")
for name, make in METHODS.items():
    row = [mean_acc(scenario, make) for scenario in ("task", "domain", "class")]
    print(f"{name:6}", "  ".join(f"{acc:6.2f}" for acc in row))

# %% [markdown]
# Read the last column first. Holding weights still does little there, because nothing ever teaches
# the network to tell an old class from a new one. Only the methods that bring old examples back do
# that. When the network is told the task, there is far less to lose.
#
# Our own idea does worse than no protection. A layer trained only on 4 and 9 is a poor base for
# other digits, and the last layer is still free to forget. That is why we compare.
#
# ## Things to try
#
# 1. We did not tune EWC's strength. Try 1 and 10,000. Which column changes most?
# 2. How few slots does replay need to stay ahead in the last column?
# 3. Put the tasks in another order. Does it matter more to `Freeze` than to the others?

# %% [markdown] tags=["zh"]
# 先看最后一列。在那里，稳住权重用处不大，因为从来没有什么教网络去区分旧类别和新类别，
# 只有让旧样本重新出现的方法才做得到。而当网络知道是哪个任务时，会丢掉的东西就少得多。
#
# 我们自己的点子还不如无保护。只在 4 和 9 上训练过的一层，不是识别其他数字的好基础，
# 而最后一层照样可以遗忘。这正是要做比较的原因。
#
# ## 动手试试
#
# 1. 我们没有调过 EWC 的强度。试试 1 和 10,000，哪一列变化最大？
# 2. 回放最少要存多少个样本，才能在最后一列保持领先？
# 3. 调换任务的顺序。它对 `Freeze` 的影响是否比对其他方法更大？
