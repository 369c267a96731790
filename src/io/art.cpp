#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "io/art_layers.hpp"
#include "io/image.hpp"

namespace surefoot::io {
namespace {

bool moves(const Sprite& sprite) {
  return sprite.platform >= 0 || sprite.crate >= 0;
}

int cell_index(double cells) {
  return static_cast<int>(std::floor(cells > -1e8 ? std::min(cells, 1e8) : -1e8));
}

class LayerPainter {
 public:
  LayerPainter(const ArtLayer& layer, const ArtView& view,
               const std::function<void(const Sprite&)>& draw)
      : layer_(layer), seconds_(view.seconds), draw_(draw), shift_(layer.offset) {
    if (view.parallax) {
      const Vec2 camera = middle_of(view.area) - layer.parallax_origin;
      shift_ = shift_ + Vec2{camera.x * (1 - layer.parallax.x), camera.y * (1 - layer.parallax.y)};
    }
    area_ = shifted(view.area, -shift_);
  }

  void paint() const {
    if (layer_.cells) paint_cells();
    if (layer_.repeat_x || layer_.repeat_y) {
      for (const ArtPiece& piece : layer_.pieces) paint_repeated(piece);
    } else if (layer_.has_moving_pieces || meet(layer_.pieces_box, area_)) {
      for (const ArtPiece& piece : layer_.pieces) {
        if (moves(piece.sprite) || meet(box_around(piece.square()), area_)) paint(piece, {});
      }
    }
  }

 private:
  void paint(const ArtPiece& piece, Vec2 offset) const {
    if (!piece.shown) return;
    Sprite sprite = piece.sprite;
    if (piece.frames) {
      const double time = std::fmod(std::abs(seconds_), piece.frames->back().ends_at);
      const auto frame = std::find_if(piece.frames->begin(), piece.frames->end() - 1,
                                      [&](const ArtFrame& each) { return time < each.ends_at; });
      sprite.image = frame->image;
      sprite.source = frame->source;
    }
    sprite.corner = sprite.corner + offset + shift_;
    sprite.tint = multiplied(sprite.tint, layer_.tint);
    draw_(sprite);
  }

  void paint_cells() const {
    const Vec2 size = layer_.cell_size;
    const Rect near{area_.min - layer_.stamps_box.max, area_.max - layer_.stamps_box.min};
    const CellBox cells{cell_index(near.min.x / size.x), cell_index(near.min.y / size.y),
                        cell_index(near.max.x / size.x), cell_index(near.max.y / size.y)};
    const auto paint_cell = [&](int x, int y, std::uint32_t value) {
      paint(layer_.stamps[value], {x * size.x, y * size.y});
    };
    if (!layer_.right_to_left && !layer_.bottom_to_top) {
      layer_.cells->for_each_in(cells, paint_cell);
      return;
    }
    const int across = layer_.right_to_left ? -1 : 1;
    const int down = layer_.bottom_to_top ? -1 : 1;
    std::vector<std::tuple<int, int, std::uint32_t>> in_order;
    layer_.cells->for_each_in(cells, [&](int x, int y, std::uint32_t value) {
      in_order.emplace_back(y * down, x * across, value);
    });
    std::ranges::sort(in_order);
    for (const auto& [row, column, value] : in_order)
      paint_cell(column * across, row * down, value);
  }

  void paint_repeated(const ArtPiece& piece) const {
    constexpr int most_copies = 256;
    const Rect box = box_around(piece.square());
    const Vec2 size = size_of(box);
    const Rect from_piece = shifted(area_, -box.min);
    CellBox copies{0, 0, 0, 0};
    if (layer_.repeat_x) {
      copies.left = cell_index(from_piece.min.x / size.x);
      copies.right = std::min(cell_index(from_piece.max.x / size.x), copies.left + most_copies);
    }
    if (layer_.repeat_y) {
      copies.top = cell_index(from_piece.min.y / size.y);
      copies.bottom = std::min(cell_index(from_piece.max.y / size.y), copies.top + most_copies);
    }
    for (int y = copies.top; y <= copies.bottom; ++y) {
      for (int x = copies.left; x <= copies.right; ++x) paint(piece, {x * size.x, y * size.y});
    }
  }

  const ArtLayer& layer_;
  double seconds_;
  const std::function<void(const Sprite&)>& draw_;
  Vec2 shift_;
  Rect area_;
};

}  // namespace

void ArtPiece::crop(const Rect& box) {
  // The shares of the piece's width or height, in order, between which the box lies.
  const auto kept = [](double start, double length, double least, double most) {
    const double first = std::clamp((least - start) / length, 0.0, 1.0);
    const double second = std::clamp((most - start) / length, 0.0, 1.0);
    return std::pair(std::min(first, second), std::max(first, second));
  };
  const auto [left, right] = kept(sprite.corner.x, sprite.across.x, box.min.x, box.max.x);
  const auto [top, bottom] = kept(sprite.corner.y, sprite.down.y, box.min.y, box.max.y);
  shown = shown && left < right && top < bottom;
  if (!shown) return;
  const Affine part = Affine::shift({left, top}) * Affine::stretch({right - left, bottom - top});
  sprite.source =
      box_around(Affine::shift(sprite.source.min) * Affine::stretch(size_of(sprite.source)) * part);
  place(square() * part);
}

void ArtLayer::measure() {
  for (const ArtPiece& piece : pieces) {
    const Rect box = box_around(piece.square());
    pieces_box = &piece == pieces.data() ? box : box_around(pieces_box, box);
    has_moving_pieces = has_moving_pieces || moves(piece.sprite);
  }
  for (const ArtPiece& stamp : stamps) {
    stamps_box = box_around(stamps_box, box_around(stamp.square()));
  }
}

Color multiplied(Color a, Color b) {
  const auto part = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {part(a.r, b.r), part(a.g, b.g), part(a.b, b.b), part(a.a, b.a)};
}

}  // namespace surefoot::io

namespace surefoot {

void visit_sprites(const Art& art, const ArtView& view,
                   const std::function<void(const Sprite&)>& draw) {
  if (!art.layers) return;
  for (const io::ArtLayer& layer : art.layers->back_to_front) {
    io::LayerPainter(layer, view, draw).paint();
  }
}

Result<Image> load_image(const ArtImage& image) {
  return io::without_color(load_image(image.file), image.transparent);
}

}  // namespace surefoot
