/* A correct program with something for each mistake of hazards.rs to spoil. */
int printf(const char *, ...);
int sscanf(const char *, const char *, ...);
int puts(const char *);

struct order { int count; long cents; };
struct ledger { long entries[6]; };

long revenue = 3;

static __attribute__((preserve_most)) int discount(int percent) { return 100 - percent; }

static int grade(signed char mark) { return mark < 0 ? -1 : 1; }

static struct ledger opened(long first) {
  struct ledger ledger = {{first, 1, 2, 3, 4, 5}};
  return ledger;
}

static long balance(struct ledger ledger) {
  long sum = 0;
  for (int i = 0; i < 6; i++) sum += ledger.entries[i];
  return sum;
}

static void bump(int *counter) { *counter += 1; }

static long price(int count, int each) {
  struct order order;
  order.count = count;
  order.cents = each;
  return order.count * order.cents;
}

static int rounds(int limit) {
  int done = 0;
  while (done < limit) {
    int step = done;
    bump(&step);
    done = step;
  }
  return done;
}

int main(void) {
  int squares[4];
  for (int at = 0; at < 4; at++) squares[at] = at * at;
  long total = price(3, 250) * discount(10) / 100;
  revenue += total;
  float share = total / 1000.0f;
  double rate;
  sscanf("0.25", "%lf", &rate);
  puts("orders");
  printf("%ld cents, %.3f of ten, rate %.2f\n", revenue, share, rate);
  printf("%d %d %d\n", squares[3], grade(-3), rounds(3000000) << 2);
  printf("balance %lld\n", (long long)balance(opened(5000000000)));
  return 0;
}
