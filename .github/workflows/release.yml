# For a tag such as v0.2.0: drafts a release with wheels and plain binaries, and pushes the image.
# Started by hand, it only builds them. Nothing goes to PyPI.
# It passes actionlint, and has never been run.
name: release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu}
          - {runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu}
          - {runner: macos-15-intel, target: x86_64-apple-darwin}
          - {runner: macos-15, target: aarch64-apple-darwin}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: "2_28"
          args: --release --out wheels
      - name: Try the wheel, and pack its binary
        env:
          TARGET: ${{ matrix.target }}
        run: |
          python -m venv venv
          venv/bin/pip install --no-index wheels/*.whl
          version=$(venv/bin/longwatch --version)
          [[ $GITHUB_REF_TYPE != tag || $version == "longwatch ${GITHUB_REF_NAME#v}" ]] || exit 1
          venv/bin/python -c '
          from longwatch import Guard, testing
          assert testing.scan("docker/demo.jsonl")
          assert Guard().session().check("get_weather", {}).failure is None'
          mkdir dist
          cp wheels/*.whl dist
          tar -czf "dist/longwatch-$TARGET.tar.gz" LICENSE -C venv/bin longwatch
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  image:
    needs: build
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, architecture: amd64}
          - {runner: ubuntu-24.04-arm, architecture: arm64}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --file docker/Dockerfile --tag longwatch .
      - run: docker run --rm longwatch --version
      - if: github.ref_type == 'tag'
        env:
          ARCHITECTURE: ${{ matrix.architecture }}
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCHITECTURE
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker tag longwatch "$image"
          docker push "$image"

  draft:
    if: github.ref_type == 'tag'
    needs: [build, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Give both images one name
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image" "$image-amd64" "$image-arm64"
      - run: |
          sha256sum longwatch-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes \
            longwatch-* SHA256SUMS
