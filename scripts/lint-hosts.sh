#!/usr/bin/env bash
# The hosts for Java, C and C++ are compiled on the teacher's machine, where nobody sees a warning.
set -euo pipefail
cd "$(dirname "$0")/../src/check/running/hosts"

classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
"${JAVAC:-javac}" -Xlint:all -Werror -d "$classes" java/rpshost/*.java

strict=(-Wall -Wextra -Werror -c -o /dev/null)
"${CC:-gcc}" -std=gnu17 "${strict[@]}" native/games.c
"${CXX:-g++}" -std=gnu++17 "${strict[@]}" native/games.cpp
for source in ../../../arena/hosts/native/*.c; do
  "${CC:-gcc}" -std=gnu17 "${strict[@]}" "$source"
done
