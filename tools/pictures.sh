#!/usr/bin/env bash
# Makes the pictures of the game in docs/images. It needs a display, ImageMagick and Gifsicle.
# Usage: tools/pictures.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p docs/images

sed '/^# The pond/,$d' levels/grove.inputs >"$work/start.inputs"
"$program" play --inputs "$work/start.inputs" --frames "$work/frames" --fps 12.5 --size 512x288
# One palette and no dithering, so that what has not moved need not be stored again.
convert "$work"/frames/*0.png -append +dither -colors 160 -unique-colors "$work/palette.png"
convert -delay 8 "$work"/frames/*.png +dither -remap "$work/palette.png" "$work/whole.gif"
gifsicle --optimize=3 --lossy=80 "$work/whole.gif" --output docs/images/grove.gif

sed '/^# The chasm/,$d' levels/grove.inputs >"$work/planks.inputs"
"$program" play --inputs "$work/planks.inputs" --panel feel --size 1280x720 \
  --screenshot "$work/tools.png"
convert "$work/tools.png" -strip -quality 95 docs/images/playground.png

"$program" play tests/io/data/cases/maps/unnamed-spikes.tmx --panel level --size 1280x720 \
  --screenshot "$work/level.png"
convert "$work/level.png" -strip -quality 95 docs/images/level-panel.png

"$program" play tests/playground/mechanisms.level.json --size 1280x640 \
  --screenshot "$work/mechanisms.png"
convert "$work/mechanisms.png" -crop 1280x490+0+100 +repage -strip -quality 95 \
  docs/images/mechanisms.png
