// What the host in games.c needs for C++ as well.

#include <chrono>
#include <exception>
#include <iostream>
#include <random>

#include "games.c"

namespace {

/** Reads through `stdin`, so that `cin` and `scanf` can be mixed. */
class Keyboard : public std::streambuf {
  int_type last = EOF;

  int_type underflow() override { return ungetc(getc(stdin), stdin); }
  int_type uflow() override { return last = getc(stdin); }
  int_type pbackfail(int_type key) override { return ungetc(key == EOF ? last : key, stdin); }
  int sync() override { return fflush(stdin); }
};

class WideKeyboard : public std::wstreambuf {
  int_type underflow() override { return ungetwc(read_wide(stdin), stdin); }
  int_type uflow() override { return read_wide(stdin); }
};

[[noreturn]] void on_uncaught() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception &error) {
    crash("crashed", (std::string("Uncaught exception: ") + error.what()).c_str());
  } catch (...) {
  }
  crash("crashed", "Uncaught exception");
}

template <typename Clock> typename Clock::time_point now_by() {
  std::chrono::nanoseconds now(clock_now());
  return typename Clock::time_point(std::chrono::duration_cast<typename Clock::duration>(now));
}

/** Before the student's globals, which may be seeded from the clock. */
__attribute__((constructor(101))) void host() {
  static std::ios_base::Init streams;
  serve();
  std::cin.rdbuf(new Keyboard);
  std::wcin.rdbuf(new WideKeyboard);
  std::cerr.rdbuf(std::cout.rdbuf());
  std::clog.rdbuf(std::cout.rdbuf());
  std::set_terminate(on_uncaught);
}

} // namespace

/** The real one would put the streams back on their descriptors. */
bool std::ios_base::sync_with_stdio(bool) {
  return true;
}

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
  return now_by<system_clock>();
}

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
  return now_by<steady_clock>();
}

#ifdef _LIBCPP_VERSION
#include <thread>

/** On macOS, a call from inside the library does not reach our `nanosleep`. */
void std::this_thread::sleep_for(const std::chrono::nanoseconds &duration) {
  skip(duration.count());
}

unsigned std::random_device::operator()() {
  return static_cast<unsigned>(next_entropy());
}
#else
unsigned std::random_device::_M_getval() {
  return static_cast<unsigned>(next_entropy());
}
#endif
