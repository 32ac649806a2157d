"""A curve can be fitted to anything. These are the cases in which its crossing means nothing."""

import numpy as np

from examples.horizon.attempts import Attempts
from examples.text import Text

FLAT = 1e-6  # A slope nearer to zero than this is rounding error.
DOUBT = 0.1  # If more of the redrawn curves than this fail to fall, the fall may be luck.

ALL_SUCCEEDED = Text(
    "Every run succeeded, so there is no horizon to find. It lies beyond the longest task.",
    "每次尝试都成功了，因此测不出时间跨度：它在最长的任务之外。",
)
ALL_FAILED = Text(
    "Every run failed, so there is no horizon to find. It lies below the shortest task.",
    "每次尝试都失败了，因此测不出时间跨度：它比最短的任务还短。",
)
ONE_LENGTH = Text(
    "All the tasks take the same time, so nothing shows how success changes with length.",
    "所有任务的用时都相同，看不出成功率如何随长度变化。",
)
SEPARATED = Text(
    "Successes and failures are perfectly separated: no task over {success} minutes was "
    "solved, and none under {failure} was failed. The horizon lies about there, but such "
    "data fixes neither the curve's slope nor its crossing.",
    "成功与失败被完全分开了：超过 {success} 分钟的任务从未成功，不到 {failure} 分钟的"
    "任务从未失败。时间跨度大致就在这里，但这样的数据既定不下曲线的斜率，也定不下交点。",
)
NOT_FALLING = Text(
    "The fitted curve is flat or rising: longer tasks were no harder, so there is no horizon.",
    "拟合曲线是平的或上升的：任务更长并没有更难，因此不存在时间跨度。",
)
MAYBE_FLAT = Text(
    "The curve may well be flat: it fails to fall in {share:.0%} of the redrawn suites. "
    "Its crossing could be anywhere, so no horizon is given.",
    "曲线很可能是平的：重抽的任务集中有 {share:.0%} 并不下降。"
    "交点可能在任何地方，所以不给出时间跨度。",
)
BEYOND = Text(
    "The curve is still above {threshold:.0%} at the longest task ({minutes} minutes). "
    "That horizon is beyond what these tasks can measure.",
    "到最长的任务（{minutes} 分钟）时，曲线仍高于 {threshold:.0%}，这批任务测不到这一跨度。",
)
BELOW = Text(
    "The curve is already below {threshold:.0%} at the shortest task ({minutes} minutes). "
    "That horizon is shorter than these tasks can measure.",
    "在最短的任务（{minutes} 分钟）处，曲线已低于 {threshold:.0%}，这批任务测不到这一跨度。",
)


def about(minutes: float) -> str:
    """Three figures, or whole minutes if there are more."""
    return format(minutes, ",.0f" if 100 <= minutes < 1e9 else ".3g")


def on_data(attempts: Attempts) -> Text | None:
    """Why no curve is worth fitting, or None if one is."""
    solved = attempts.minutes[attempts.successes > 0]
    failed = attempts.minutes[attempts.successes < attempts.runs]
    if not len(failed):
        return ALL_SUCCEEDED
    if not len(solved):
        return ALL_FAILED
    if np.ptp(attempts.length) < 1e-9:
        return ONE_LENGTH
    if solved.max() <= failed.min():
        return SEPARATED.format(success=about(solved.max()), failure=about(failed.min()))
    return None


def on_slope(slope: float, redrawn_slopes: np.ndarray) -> Text | None:
    """Why the curve has no horizon at any threshold, or None if it falls."""
    if slope > -FLAT:
        return NOT_FALLING
    share = np.mean(redrawn_slopes > FLAT)
    return MAYBE_FLAT.format(share=share) if share > DOUBT else None


def on_crossing(attempts: Attempts, minutes: float, threshold: float) -> Text | None:
    """Why this crossing is a guess, or None if there are tasks on both sides of it."""
    if minutes > attempts.minutes.max():
        return BEYOND.format(threshold=threshold, minutes=about(attempts.minutes.max()))
    if minutes < attempts.minutes.min():
        return BELOW.format(threshold=threshold, minutes=about(attempts.minutes.min()))
    return None
