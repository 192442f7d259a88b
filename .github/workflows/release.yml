# Builds the downloads and publishes the site. A tag also gets a draft release with the downloads in it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    # A Linux program needs the C library that it was built with, or a later one. So this is an old Debian.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            target/emberdeep-*.tar.gz
            target/emberdeep_*.deb
            target/emberdeep-*.zip
          if-no-files-found: error
      - name: Unpack the site, with its licences
        run: unzip -q target/emberdeep-*-site.zip -d target/pages
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/pages

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
