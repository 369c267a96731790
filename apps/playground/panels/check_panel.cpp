#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"

namespace surefoot::playground {

void draw_check_panel(Workbench& /*bench*/) {
  ui::wrapped("This program was built without the checker.", hue::quiet);
}

}  // namespace surefoot::playground
