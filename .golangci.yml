version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    # Each rule names the folders that may not import one: those on its floor and below. See docs/architecture.md.
    depguard:
      rules:
        rules:
          files: ["${base-path}/{internal/base,fonts}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/rules, desc: it is not on a lower floor}]
        fonts:
          files: ["${base-path}/{internal/base,rules}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/fonts, desc: it is not on a lower floor}]
        score:
          files: ["${base-path}/{internal/base,rules,fonts,internal/draw}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/score, desc: it is not on a lower floor}]
        draw:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/draw, desc: it is not on a lower floor}]
        diagram:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,notation,internal/theme}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/diagram, desc: it is not on a lower floor}]
        notation:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,internal/theme}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/notation, desc: it is not on a lower floor}]
        theme:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/theme, desc: it is not on a lower floor}]
        doc:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/pagemap}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/doc, desc: it is not on a lower floor}]
        pagemap:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/pagemap, desc: it is not on a lower floor}]
        article:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,internal/style,internal/manuscript,internal/gamefile}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/article, desc: it is not on a lower floor}]
        style:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,article,internal/manuscript,internal/gamefile}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/style, desc: it is not on a lower floor}]
        manuscript:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,article,internal/style,internal/gamefile}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/manuscript, desc: it is not on a lower floor}]
        gamefile:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,article,internal/style,internal/manuscript}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/gamefile, desc: it is not on a lower floor}]
        layout:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,article,internal/style,internal/manuscript,internal/gamefile,internal/web}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/layout, desc: it is not on a lower floor}]
        web:
          files: ["${base-path}/{internal/base,rules,fonts,internal/score,internal/draw,diagram,notation,internal/theme,internal/doc,internal/pagemap,article,internal/style,internal/manuscript,internal/gamefile,layout}/**", "!$test"]
          deny: [{pkg: github.com/boardpress/boardpress/internal/web, desc: it is not on a lower floor}]
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
