# On a tag such as v1.2.0: builds every download, attaches them to a release, and publishes the
# browser client on GitHub Pages. docs/platforms.md has the two settings that Pages needs first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      page: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v5

  build:
    needs: address
    strategy:
      matrix:
        # Debian 12, so that the Linux build asks for no glibc newer than 2.36.
        include:
          - { download: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { download: windows, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { download: web, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { download: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      # The default of the setting `online.page`.
      VERBENA_PAGE: ${{ needs.address.outputs.page }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.download == 'macos'
        run: |
          rustup update stable
          brew install librsvg
      - run: packaging/archive ${{ matrix.download }}
      - uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.download }}
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
          if-no-files-found: error

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: download-web
      - run: unzip -q verbena-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  # After the page, since the downloads hand out links to it.
  release:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes verbena-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
