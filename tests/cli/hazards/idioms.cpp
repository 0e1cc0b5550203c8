// Correct programs whose IR resembles a mistake.
typedef float lanes __attribute__((ext_vector_type(4)));
typedef float three __attribute__((ext_vector_type(3)));
extern "C" {
int printf(const char *, ...);
int scanf(const char *, ...);
[[gnu::returns_twice]] int save(void *);
void die(const char *);
void fill(void *);
}

struct Tag {};
struct Flags { unsigned ready : 1, level : 3; };
struct Odd { int a, b, c; };
union Word { float real; unsigned bits; };
void take(Tag, Odd);

int never_returns() { die("stop"); __builtin_unreachable(); }
void pass(Odd odd) { Tag tag; take(tag, odd); }
Odd unfilled() { Odd odd; return odd; }
int level() { Flags flags; flags.ready = 1; flags.level = 5; return flags.level; }
unsigned pun(float real) { Word word; word.real = real; return word.bits; }
lanes spread(float x) { lanes v; v.xy = x; v.z = 0; v.w = 1; return v; }
three same(three v) { three w = v; return w; }

template <int N> unsigned shifted(unsigned x) { return N < 32 ? x << N : 0; }
template <int N> int part(int x) { if (N != 0) return x / N; return x; }
template <class T> long widened(T x) { switch (sizeof x) { case 8: return *(long *)&x; default: return x; } }
template <unsigned Most> unsigned scaled(unsigned x) { return Most < x ? x / (Most + 1) : x; }
long templates(int x) { return scaled<~0u>(x) + shifted<32>(x) + part<0>(x) + widened(x); }

int previous(int n) {
  int last, sum = 0;
  for (int i = 0; i < n; i++) {
    if (i > 0) sum += last;
    last = i;
  }
  return sum;
}

void rows(int n) {
  for (int i = 0; i < n; i++) {
    int row[n];
    fill(row);
    fill(__builtin_alloca(16));
  }
}

int jumps(void *buffer) {
  volatile int stage;
  if (save(buffer)) return stage;
  stage = 1;
  die("jump");
  return 0;
}

int *guarded(int *p, bool has) { int *q = has ? p : nullptr; if (has) *q = 1; return q; }

void report(char c, short s, long l, float f, long double d, const char *text) {
  static const char bare[] = {'a', 'b'};
  printf("%c %hd %ld %zu %f %Lf %.2s %*s %p\n", c, s, l, sizeof l, f, d, bare, 4, text, text);
  scanf("%c %hd %ld %f %*d", &c, &s, &l, &f);
  printf("\n");
}

struct Plain { int answer() { return 42; } };
int through_member(int (Plain::*method)()) { Plain plain; return (plain.*method)() + (plain.*&Plain::answer)(); }

unsigned upper(unsigned x) { unsigned bytes = sizeof x; if (bytes > 4) return x >> 32; return 0; }
void word() { unsigned long long letters = 0; scanf("%7s", (char *)&letters); fill(&letters); }
void overlay() { alignas(4) char buffer[4]; ((Flags *)buffer)->ready = 1; fill(buffer); }

static inline void put(char *to, bool is_wide) { if (is_wide) *(long long *)to = 1; else *to = 1; }
[[gnu::noinline]] void callback(bool is_wide) { char c; put(&c, is_wide); fill(&c); }
void (*registered)(bool) = callback;
