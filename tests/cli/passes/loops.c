int scale;
int report(int *);

static int scaled(int x) { return x * scale; }
static int unused(void) { return 3; }

int even(int);
int odd(int n) { return n ? even(n - 1) : 0; }
int even(int n) { return n ? odd(n - 1) : 1; }

int walk(int n, int *p, int k) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < k; j++) {
            if (k > 7)
                sum += scaled(j) + p[i];
            else
                p[j] = sum;
            if (sum > 100)
                goto out;
        }
out:
    for (int i = 0; i < 4; i++)
        ;
    for (int i = 0; i < 3; i++)
        sum += p[i] * n;
    switch (n) {
    case 1:
        sum++;
        break;
    case 2:
        sum += report(p);
    }
    return sum + unused();
}
