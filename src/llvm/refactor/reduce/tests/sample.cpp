// Exceptions, destructors, templates and virtual calls. It includes nothing, so that it compiles for any target.
extern "C" int printf(const char *, ...);

struct Guard {
  int id;
  virtual ~Guard() { printf("~%d\n", id); }
};

template <class T> __attribute__((noinline)) T checked(T n) {
  if (n % 3 == 2) throw n;
  return n * 2;
}

int main() {
  int total = 0;
  for (int i = 0; i < 4; i++) {
    try {
      Guard guard;
      guard.id = i;
      total += checked(i);
      total += checked(long(total));
    } catch (int n) {
      total -= checked(n + 1);
    } catch (...) {
      total++;
    }
  }
  printf("%d\n", total);
}
