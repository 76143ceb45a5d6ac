// CLI11 includes <iostream>, whose start-up code builds std::cout and every locale facet. That
// takes longer than solving a classroom nursery, and `lizards` prints through <cstdio> alone. So a
// static link sends the calls to std::ios_base::Init's constructor and destructor here instead.
//
// Nothing in `lizards` may use std::cin, std::cout or std::cerr. String streams are not affected.

// NOLINTBEGIN(readability-identifier-naming): the linker's --wrap chooses the names.
extern "C" void __wrap__ZNSt8ios_base4InitC1Ev(void* /*self*/) {}
extern "C" void __wrap__ZNSt8ios_base4InitD1Ev(void* /*self*/) {}
// NOLINTEND(readability-identifier-naming)
