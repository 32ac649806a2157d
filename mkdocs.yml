site_name: Live ML Wiki
site_description: Machine-learning ideas in plain words, each with real numpy code that runs in your browser.
# The sitemap needs the published address. Pages work under any address.
site_url: !ENV [MLWIKI_SITE_URL, "http://localhost:8000/"]
copyright: The text of this wiki was written with AI assistance.

nav:
  - Home: index.md
  - entries/ # Each group's entries, in reading order.
  - Find your way:
      - glossary.md
      - map.md
      - offline.md
  - Notebooks: # Each page is made from the .py file of the same name.
      - notebooks/overfitting.md
      - notebooks/continual-learning.md
      - notebooks/grokking.md
      - notebooks/measuring-ability.md
  - For contributors:
      - manual/writing.md
      - manual/translating.md
      - manual/own-data.md
      - manual/architecture.md
      - manual/deploying.md
      - manual/benchmarks.md
      - manual/replication.md
      - manual/reference.md

not_in_nav: |
  licences*.md

validation:
  anchors: warn

theme:
  name: material
  font: false
  features:
    - navigation.sections
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Dark theme · 深色主题 }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Light theme · 浅色主题 }

markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - smarty:
      smart_dashes: false
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

plugins:
  - mlwiki:
      groups:
        generalisation:
          title: { en: Generalisation, zh: 泛化 }
          about:
            en: Why a model that fits the past can miss the future, told at an ice-cream stand.
            zh: 从一个冰淇淋摊讲起：为什么拟合了过去，却预测不了未来。
        continual:
          title: { en: Continual learning, zh: 持续学习 }
          about:
            en: Watch a real network forget, then try the methods that stop it.
            zh: 亲眼看一个真实的网络如何遗忘，再试试各种补救办法。
        reuse:
          title: { en: Reusing what was learnt, zh: 复用已有知识 }
          about:
            en: Carry knowledge from one task, model or experience to the next.
            zh: 把一个任务、一个模型或一段经历中学到的东西用到别处。
        measuring:
          title: { en: Measuring ability, zh: 能力测量 }
          about:
            en: Turn passes and failures into a number, and learn how far to trust it.
            zh: 把成败记录变成一个数字，并弄清这个数字有多可信。
  - mlwiki-notebooks # Runs docs/notebooks/ and renders it with mkdocs-jupyter.
  - i18n:
      docs_structure: suffix
      languages:
        - locale: en
          name: English
          default: true
        - locale: zh
          name: 中文
          site_description: 用浅显的语言讲解机器学习，每个概念都配有可在浏览器中运行的 numpy 代码。
          copyright: 本站文字在 AI 辅助下写成。
          nav_translations:
            Home: 首页
            Find your way: 导览
            Notebooks: 笔记本
            For contributors: 贡献者手册（英文）
