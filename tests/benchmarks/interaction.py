"""How quickly live demos answer: a slider, a drag, and each training run."""

from statistics import median

from examples import demos
from tests.benchmarks.report import report, worst
from tests.support import wiki
from tests.support.pages import live, settle

# The browser reports tasks of 50 ms or more.
WATCH_TASKS = """self.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" })"""

# Milliseconds from an action to the first new drawing, and to the frame after `live`.
TIME = """(demo, act) => new Promise((resolve) => {
  const start = performance.now();
  let first;
  const watcher = new MutationObserver((changes) => {
    const progressed = demo.querySelector("progress").value > 0 || demo.dataset.state === "live";
    const drawn = changes.some(({ target }) => target.closest?.(".ml-figure"));
    if (drawn && progressed) first ??= performance.now() - start;
    if (!["live", "error"].includes(demo.dataset.state)) return;
    watcher.disconnect();
    setTimeout(() => resolve({ first, done: performance.now() - start }));
  });
  act();
  watcher.observe(demo, { subtree: true, childList: true, attributeFilter: ["data-state"] });
})"""
SLIDE = f"""(demo, degree) => ({TIME})(demo, () => {{
  const slider = demo.querySelector("[name=degree]");
  slider.value = degree;
  slider.dispatchEvent(new Event("input", {{ bubbles: true }}));
}})"""
RUN = f"""(demo) => ({TIME})(demo, () => demo.querySelector("[data-action=run]").click())"""


def opened(context, host, name):
    page = context.new_page()
    page.goto(host.url + wiki.page_of(name))
    element = live(page, name)
    page.wait_for_timeout(1000)
    page.evaluate(WATCH_TASKS)
    return element


def longest_task(page):
    return page.evaluate("Math.max(0, ...tasks.splice(0))")


def slider_and_drag(context, host):
    fit = opened(context, host, "overfitting")
    unheld = [2, 4, 5, 6, 7, 8, 10, 11, 12, 13]  # A preset's degree would show a stored result.
    times = [fit.evaluate(SLIDE, degree)["done"] for degree in unheld * 6]
    report("Slider to redraw on Overfitting, median", median(times), "ms", 50)

    handle = fit.locator(".ml-handle").nth(4)
    handle.hover()
    box, mouse = handle.bounding_box(), fit.page.mouse
    mouse.down()
    for down in (-60, 60, -60, 60):
        mouse.move(box["x"], box["y"] + down, steps=40)
    mouse.up()
    settle(fit)
    report(
        "Longest task while sliding and dragging (0: under 50)", longest_task(fit.page), "ms", 100
    )
    fit.page.close()


def training(context, host):
    runs = {}
    for name in (name for name in wiki.DEMOS if demos.load(name).streams):
        element = opened(context, host, name)
        times = [element.evaluate(RUN) for _ in range(3)]
        settle(element)
        runs[name] = run = {
            "first": times[0].get("first") or times[0]["done"],
            "done": median(each["done"] for each in times),
            "heap": element.page.workers[0].evaluate("heapSize()") / 2**20,
            "task": longest_task(element.page),
        }
        detail = "first update {first:.0f} ms, heap {heap:.0f} MB, task {task:.0f} ms".format(**run)
        report(f"  {name}", run["done"] / 1000, "s", 5, detail)
        element.page.close()
    for what, key, scale, unit, most in [
        ("Training: slowest first update", "first", 1000, "s", 0.5),
        ("Training: slowest default run", "done", 1000, "s", 5),
        ("Training: largest heap", "heap", 1, "MB", 256),
        ("Training: longest main-thread task", "task", 1, "ms", 100),
    ]:
        worst(what, {name: run[key] / scale for name, run in runs.items()}, unit, most)


def measure(browser, host):
    context = browser.new_context(viewport={"width": 1360, "height": 900})
    slider_and_drag(context, host)
    training(context, host)
    context.close()
