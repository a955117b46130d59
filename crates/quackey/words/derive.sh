#!/bin/sh
# Derives scowl.txt and SCOWL-NOTICES.txt from Debian's scowl package (apt-get install scowl).
# Each line of scowl.txt is a word of 3 to 10 letters, with accents folded, and the lowest level that has it.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"

for level in 10 20 35 40 50 55 60 70 80; do
    cat /usr/share/dict/scowl/*-words."$level" |
        LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT | grep -aE '^[a-z]{3,10}$' | sed "s/$/ $level/"
done | sort -s -u -k1,1 >scowl.txt
cp /usr/share/doc/scowl/copyright SCOWL-NOTICES.txt
