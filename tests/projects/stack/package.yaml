name: greeting
default-extensions:
- LambdaCase # everywhere

library:
  source-dirs: [lib]

tests:
  check:
    source-dirs: test
    default-extensions:
      - NumDecimals
