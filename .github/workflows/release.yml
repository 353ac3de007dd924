name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: ubuntu-24.04, python: "3.15" }
          - { os: windows-2022, python: "3.12" }
          # The pins give macOS the older PySide6 that its installer carries.
          - { os: macos-15, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Lint and test, as root for the network namespaces
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" CI=true bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test --numprocesses 2

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs the glibc of its builder, so it is made in the oldest system that we support.
          - { os: ubuntu-24.04, container: "ubuntu:22.04", system: linux }
          - { os: windows-2022, system: windows }
          - { os: macos-15, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      DEBIAN_FRONTEND: noninteractive
      CIRCLINE_HOME: ${{ github.workspace }}/build/home
    steps:
      - name: Install what Python, Qt and the build need in the container
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates git libexpat1 libsqlite3-0 \
            libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0 libwayland-cursor0 libx11-xcb1 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0 \
            libxkbcommon-x11-0 xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
        env:
          # The runner's ready-made Pythons need its newer glibc. With an empty cache, one for the container is fetched.
          AGENT_TOOLSDIRECTORY: ${{ matrix.container && '/opt/python-for-container' || runner.tool_cache }}

      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Import the signing certificate, if there is one
        if: matrix.system == 'macos' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain

      - name: Build
        env:
          MACOS_SIGNING_IDENTITY: ${{ github.ref_type == 'tag' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ github.ref_type == 'tag' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python installer/build.py ${{ matrix.system }}

      - name: Install and self-test on Linux
        if: matrix.system == 'linux'
        run: |
          apt-get install --yes ./dist/*.deb
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' circline --self-test --local
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$(circline --version)" = "Circline ${GITHUB_REF_NAME#v}" ]
      - name: Install and self-test on Windows
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Circline\circline.com" --self-test --local
      - name: Install and self-test on macOS
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Circline.app" /Applications/Circline.app
          /Applications/Circline.app/Contents/MacOS/circline --self-test --local

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- "${files[@]}" SHA256SUMS
