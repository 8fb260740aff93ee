#!/bin/sh
# Redraws every icon file from hangtime.svg. On Debian it needs librsvg2-bin, icoutils and icnsutils.
set -eu
cd "$(dirname "$0")"
sizes=$(mktemp -d)
trap 'rm -r "$sizes"' EXIT

for size in 16 32 48 128 256 512; do
  rsvg-convert --width $size --height $size --output "$sizes/$size.png" hangtime.svg
done
cp "$sizes/256.png" hangtime.png
icotool --create --output hangtime.ico "$sizes/16.png" "$sizes/32.png" "$sizes/48.png" --raw "$sizes/256.png"
png2icns hangtime.icns "$sizes/16.png" "$sizes/32.png" "$sizes/128.png" "$sizes/256.png" "$sizes/512.png" >/dev/null
for size in 16 32 48 128; do
  cp "$sizes/$size.png" ../../src/main/resources/hangtime/ui/widgets/icon-$size.png
done
