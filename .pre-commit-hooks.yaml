# pre-commit builds the command from this source, with Rust. docs/recipes.md shows how to use an installed one instead.
- id: phiscope-check
  name: phiscope check
  description: Report the mistakes in LLVM IR and Bril.
  entry: phiscope check --force-exclude
  language: python
  files: (?i)\.(ll|bril)$
  # The command uses all cores itself.
  require_serial: true

- id: phiscope-fmt
  name: phiscope fmt
  description: Give LLVM IR and Bril their usual spacing and indentation.
  entry: phiscope fmt --force-exclude
  language: python
  files: (?i)\.(ll|bril)$
  require_serial: true
