"""The time horizon of an agent: how long a task, in human time, it finishes half the time.

`attempts` holds the results, `logistic` fits the curve and finds its crossing, `bootstrap` says
how sure that is, and `verdict` says when there is no horizon to report. `suite` invents results.
`calibration` and `plateau` ask what changes when difficulty does not follow human time evenly.
"""
