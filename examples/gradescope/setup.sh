#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. See docs/handing-out.md.
set -euo pipefail

# Leave out a language that your class does not use, and the image builds sooner.
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  ca-certificates curl openjdk-17-jdk-headless python3 g++

# Ubuntu 22.04's own Node is 12, and rps needs 20.19 or later.
node=v22.14.0
curl --fail --silent --show-error "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.gz" |
  tar --extract --gzip --directory /usr/local --strip-components 1 --no-same-owner

npm install --global /autograder/source/rps.tgz
rps --version
