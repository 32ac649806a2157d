// The interface's own words, in English and Chinese. A demo brings its labels with it.

const WORDS = {
  presets: ["Presets", "预设"],
  run: ["Run", "运行"],
  train: ["Run again", "重新运行"],
  stop: ["Stop", "停止"],
  reset: ["Reset", "重置"],
  retry: ["Retry", "重试"],
  share: ["Copy link", "复制链接"],
  script: ["Copy as Python", "复制为 Python"],
  csv: ["Save CSV", "保存 CSV"],
  svg: ["Save SVG", "保存 SVG"],
  enlarge: ["Full screen", "全屏"],
  showCode: ["Show the code", "查看代码"],
  edit: ["Edit", "编辑"],
  restore: ["Restore the original", "恢复原始代码"],
  check: ["Check", "检查"],
  hint: ["Hint", "提示"],
  solution: ["Solution", "参考答案"],
  newSeed: ["Shuffle", "换一个"],
  slider: ["{label}, slider", "{label}（滑块）"],
  exact: ["{label}, exact value", "{label}（精确值）"],
  onlyIf: ["Only when {label} is {values}.", "仅当“{label}”为{values}时可用。"],
  or: [" or ", "或"],
  on: ["on", "开"],
  off: ["off", "关"],
  withFile: ["Needs a file.", "需要先打开文件。"],
  withoutFile: ["Not used with your data.", "使用自己的数据时无效。"],
  most: ["Choose up to {most}.", "最多选 {most} 项。"],
  cell: ["Row {row}, column {column}", "第 {row} 行，第 {column} 列"],
  handle: ["{label}, point {number}: {x}, {y}", "{label}，第 {number} 个点：{x}，{y}"],
  handleKeys: [
    "Arrow keys move the point. Page Up and Page Down choose another.",
    "用方向键移动此点，用 Page Up 和 Page Down 换到别的点。",
  ],

  openFile: ["CSV file", "CSV 文件"],
  paste: ["Or paste cells from a spreadsheet", "或从电子表格粘贴单元格"],
  usePasted: ["Use the pasted table", "使用粘贴的表格"],
  pasted: ["the pasted table", "粘贴的表格"],
  trySample: ["Try the sample", "试用示例"],
  getSample: ["Download the sample", "下载示例文件"],
  closeFile: ["Back to the built-in data", "回到内置数据"],
  privacy: [
    "Your data never leaves this browser. Up to {megabytes} MB and {rows} rows.",
    "你的数据不会离开这个浏览器。上限为 {megabytes} MB、{rows} 行。",
  ],
  showing: ["Showing {name}", "正在显示 {name}"],
  unreadable: ["The file could not be read: {cause}", "无法读取该文件：{cause}"],

  still: ["Python starts when you need it.", "Python 会在需要时启动。"],
  noScript: ["Turn on JavaScript to run this.", "启用 JavaScript 后即可运行。"],
  downloading: [
    "Downloading Python: {loaded} of {total} MB",
    "正在下载 Python：{loaded} / {total} MB",
  ],
  starting: ["Starting Python…", "正在启动 Python……"],
  running: ["Running…", "正在运行……"],
  progress: ["Running: {percent}%", "正在运行：{percent}%"],
  live: ["Live: Python is running in your browser.", "已就绪：Python 正在你的浏览器中运行。"],
  stopped: ["Stopped before the end.", "已中途停止。"],
  failed: ["The figure shows the last result.", "图中仍是上一次的结果。"],
  linkCopied: [
    "Link copied. It holds the settings, but no data or code.",
    "链接已复制，其中只有设置，不含数据和代码。",
  ],
  scriptCopied: [
    "Script copied. Run it where mlwiki is installed.",
    "脚本已复制，可在装有 mlwiki 的环境中运行。",
  ],
  copyByHand: [
    "The browser would not copy this. Select it and copy it:",
    "浏览器不允许自动复制，请手动选中并复制：",
  ],
  notDownloaded: [
    "Could not download {file} ({cause}). Check the connection, or reload the page if the site has been updated.",
    "无法下载 {file}（{cause}）。请检查网络；如果网站刚刚更新，请刷新页面。",
  ],
  wrongSize: ["it arrived cut short or altered", "收到的内容不完整或已被改动"],
  noWorker: [
    "Python's worker script did not load. Check the connection, and that the server sends .js files as JavaScript.",
    "Python 的工作线程脚本未能加载。请检查网络，并确认服务器以 JavaScript 类型提供 .js 文件。",
  ],
  crashed: ["Python stopped unexpectedly: {cause}", "Python 意外停止：{cause}"],
  memory: [
    "The code ran out of memory. The next run starts afresh.",
    "代码耗尽了内存，下次运行会重新启动 Python。",
  ],

  edited: ["Edited", "已修改"],
  editor: ["Python code: {file}", "Python 代码：{file}"],
  editorKeys: [
    "Ctrl+Enter runs the code. Esc then Tab leaves the editor.",
    "按 Ctrl+Enter 运行；先按 Esc 再按 Tab 可离开编辑器。",
  ],
  output: ["Output", "输出"],
  passed: ["Correct. Your function passes every check.", "正确！你的函数通过了全部检查。"],
  originalChanged: [
    "The site's own {file} has changed since you edited it. Your version is kept; restoring gives the new original.",
    "在你修改之后，网站上的 {file} 已经更新。你的版本仍然保留；恢复原始代码即可得到新版。",
  ],
  notSaved: [
    "This browser is not storing your edits, so they will be lost when the page closes.",
    "此浏览器无法保存你的修改，关闭页面后修改将丢失。",
  ],
  stranded: [
    "You saved this edit here, and the page no longer has a place for it. Copy what you need.",
    "这是你曾在本页保存的修改，但页面上已没有对应的位置。请复制需要的内容。",
  ],
  discard: ["Discard it", "丢弃"],

  data: ["Data", "数据"],
  moreRows: ["The CSV file has {count} more rows.", "其余 {count} 行见 CSV 文件。"],
  series: ["Series", "系列"],
  value: ["Value", "数值"],
  image: ["Image", "图像"],
  against: ["{title}: {y} against {x}.", "{title}：横轴为{x}，纵轴为{y}。"],
  runs: [
    "{label}: from {first} to {last}; lowest {lowest}; highest {highest}.",
    "{label}：从 {first} 到 {last}；最低 {lowest}；最高 {highest}。",
  ],
  at: ["{y} at {x}", "{y}（位于 {x}）"],
  spans: [
    "{label}: {count} values from {low} to {high}.",
    "{label}：共 {count} 个值，介于 {low} 和 {high} 之间。",
  ],
  lists: ["{label}: {values}.", "{label}：{values}。"],
  pictures: ["{title}: {count} images. {captions}", "{title}：共 {count} 幅图像。{captions}"],

  searchNone: ["Nothing found", "没有找到结果"],
  searchCount: ["Pages found: {count}", "找到 {count} 个页面"],
  saveOffline: ["Save for offline ({megabytes} MB)", "保存以供离线使用（{megabytes} MB）"],
  saveOfflinePlain: ["Save for offline", "保存以供离线使用"],
  saving: ["Saving: {loaded} of {total} MB", "正在保存：{loaded} / {total} MB"],
  saved: [
    "Saved. The whole wiki now works without a network.",
    "已保存。现在没有网络也能使用整个维基。",
  ],
  notSavedOffline: ["Could not save the wiki: {cause}", "保存失败：{cause}"],
  forget: ["Remove the saved copy", "删除离线副本"],
  cannotSave: [
    "This browser cannot save the site here. It needs an https or localhost address, with storage allowed.",
    "此浏览器无法在这里保存网站：需要 https 或 localhost 地址，并允许网站存储数据。",
  ],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof WORDS;

export function language(): "en" | "zh" {
  return document.documentElement.getAttribute("lang")?.startsWith("zh") ? "zh" : "en";
}

export function say(word: Word, values: Record<string, string | number> = {}): string {
  return WORDS[word][language() === "zh" ? 1 : 0].replace(
    /\{(\w+)\}/g,
    (_, key) => `${values[key]}`,
  );
}

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
