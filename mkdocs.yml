site_name: claimbook
site_description: Claims on free energy, information and adaptation, each with an executable check.
site_url: !ENV [SITE_URL, ""]
docs_dir: site
site_dir: build/site

nav:
  - Home: index.md
  - All claims: claims/index.md
  - Sources: sources/index.md
  - Findings: findings/index.md
  - Graph: graph/index.md
  - How to read this: how-to-read.md
  - Manual:
      - Tutorial: manual/tutorial.md
      - Records: manual/records.md
      - Formulas and domains: manual/domains.md
      - Proofs: manual/proofs.md
      - Printed numbers: manual/printed.md
      - Sources: manual/sources.md
      - Formulas in prose: manual/maths.md
      - Checks: manual/checks.md
      - Commands: manual/commands.md
      - CI: manual/ci.md
      - The site: manual/site.md
      - Cluster: manual/cluster.md
      - Architecture: manual/architecture.md
      - Measurements: manual/measurements.md
      - Models:
          - Probability and information: manual/models/information.md
          - Active inference: manual/models/active-inference.md
          - Phyllotaxis: manual/models/phyllotaxis.md
          - Markov blankets: manual/models/blankets.md
          - Automata: manual/models/automata.md
          - Model reduction: manual/models/reduction.md
          - Semantic information: manual/models/semantic.md
          - Channels: manual/models/channels.md
          - Mixture models: manual/models/mixtures.md
          - Constrained control: manual/models/constrained-control.md
          - Thermodynamics: manual/models/thermodynamics.md

# The site asks nothing of any other host. Google's fonts and `repo_url` would.
theme:
  name: material
  font: false
  icon:
    logo: material/book-check-outline
  features: [navigation.tabs, navigation.sections, navigation.prune, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

plugins:
  - search
  - claimbook

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  links: {anchors: warn, absolute_links: warn, unrecognized_links: warn}
