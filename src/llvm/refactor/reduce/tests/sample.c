// A program with many shapes of control flow. It includes nothing, so that it compiles for any target.
int printf(const char *, ...);

struct pair { int low, high; };
static int calls;

__attribute__((constructor)) static void start(void) { calls = 1; }

__attribute__((noinline)) int classify(int n) {
  int kind;
  switch (n % 7) {
  case 0: case 3: kind = n; break;
  case 1: calls++;
  case 5: kind = calls * 2; break;
  default: return -1;
  }
  return n > 4 && kind < 9 ? kind : kind + 1;
}
int sort_of(int) __attribute__((alias("classify")));

__attribute__((noinline, used)) static int interpret(const char *code) {
  static void *const steps[] = {&&add, &&twice, &&stop};
  int total = 0;
  goto *steps[*code++];
add: total += 3; goto *steps[*code++];
twice: total *= 2; goto *steps[*code++];
stop: return total;
}

int forward(int n) {
  asm goto("" :::: skip);
  n++;
skip:
  return n;
}

int pass_on(int n) { __attribute__((musttail)) return classify(n); }

int main(void) {
  struct pair range = {0, 0};
  for (int i = 0; i < calls + 9 && i < 40; i++) {
    int kind = sort_of(i) + pass_on(forward(i));
    if (kind < 0) continue;
    while (kind > 5) kind /= 2;
    range.high += kind;
  }
  printf("%d %d %d\n", range.high, calls, interpret("\0\1\0\1\2"));
  return 0;
}
