#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

// Reaches every member of a plain struct without naming any, so that a member which is added to
// the checker's report or options travels to and from a worker with no change here.
namespace surefoot::playground {

struct AnyMember {
  template <class Member>
  operator Member() const;
};

/// The most initializers that the struct takes.
template <class Struct, class... Counted>
consteval std::size_t member_count() {
  if constexpr (requires { Struct{Counted{}..., AnyMember{}}; }) {
    return member_count<Struct, Counted..., AnyMember>();
  } else {
    return sizeof...(Counted);
  }
}

template <std::size_t Count>
using MemberCount = std::integral_constant<std::size_t, Count>;

#define SUREFOOT_TIE(count, ...)                      \
  auto tie_members(auto& value, MemberCount<count>) { \
    auto& [__VA_ARGS__] = value;                      \
    return std::tie(__VA_ARGS__);                     \
  }
SUREFOOT_TIE(1, a)
SUREFOOT_TIE(2, a, b)
SUREFOOT_TIE(3, a, b, c)
SUREFOOT_TIE(4, a, b, c, d)
SUREFOOT_TIE(5, a, b, c, d, e)
SUREFOOT_TIE(6, a, b, c, d, e, f)
SUREFOOT_TIE(7, a, b, c, d, e, f, g)
SUREFOOT_TIE(8, a, b, c, d, e, f, g, h)
SUREFOOT_TIE(9, a, b, c, d, e, f, g, h, i)
SUREFOOT_TIE(10, a, b, c, d, e, f, g, h, i, j)
SUREFOOT_TIE(11, a, b, c, d, e, f, g, h, i, j, k)
SUREFOOT_TIE(12, a, b, c, d, e, f, g, h, i, j, k, l)
SUREFOOT_TIE(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
SUREFOOT_TIE(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
SUREFOOT_TIE(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
SUREFOOT_TIE(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
SUREFOOT_TIE(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
SUREFOOT_TIE(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
SUREFOOT_TIE(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
SUREFOOT_TIE(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
SUREFOOT_TIE(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
SUREFOOT_TIE(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
SUREFOOT_TIE(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
SUREFOOT_TIE(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
#undef SUREFOOT_TIE

template <class Struct, class Visit>
void for_each_member(Struct& value, const Visit& visit) {
  constexpr std::size_t count = member_count<std::remove_const_t<Struct>>();
  std::apply([&](auto&... members) { (visit(members), ...); },
             tie_members(value, MemberCount<count>{}));
}

}  // namespace surefoot::playground
