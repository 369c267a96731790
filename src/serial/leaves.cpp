#include "serial/leaves.hpp"

#include <cmath>

#include "base/text.hpp"

namespace surefoot::detail {

std::string FieldPath::text() const {
  if (parent == nullptr) return std::string(name);
  return parent->text() +
         (name.empty() ? "[" + std::to_string(index) + "]" : "." + std::string(name));
}

std::string exact_text(double value) {
  return value == 0 && std::signbit(value) ? "-0" : number_text(value);
}

}  // namespace surefoot::detail
