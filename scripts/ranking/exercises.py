"""Random C in the manner of a course's test programs: a few integer variables, and many branches and loops."""

from __future__ import annotations

from random import Random

NAMES = ["sum", "count", "best", "left", "right", "total", "rest", "a", "b", "x", "y"]
FUNCTIONS = 60


def source(seed: int) -> str:
    """Every third seed gives the tiny functions of a first lesson."""
    random = Random(seed)
    if seed % 3 == 2:
        functions = [tiny_function(random, number) for number in range(10 * FUNCTIONS)]
    else:
        functions = [function(random, number) for number in range(FUNCTIONS)]
    return "\n".join(["void show(int); int shared;", *functions])


def tiny_function(random: Random, number: int) -> str:
    name = random.choice(["n", "n", "x", "shared"])
    start = random.choice(["0", "1", "m", expression(random, ["n", "m"])])
    first = {"n": "", "x": f"int x = {start};", "shared": f"shared = {start};"}[name]
    test = condition(random, [name, "m"])
    change = "show(m);" if name == "shared" else f"{name} = {expression(random, [name])};"
    other = f"{name} = {expression(random, [name, 'm'])};"
    forms = [f"if ({test}) {change}", f"if ({test}) {change} else {other}", f"while ({test}) {change}"]
    return f"int f{number}(int n, int m) {{ {first} {random.choices(forms, [3, 1, 1])[0]} return {name}; }}"


def function(random: Random, number: int) -> str:
    names = random.sample(NAMES, random.randint(1, 6))
    starts = [random.choice(["0", "1", "n", *[expression(random, ["n", "m"]) for _ in range(4)]]) for _ in names]
    declarations = " ".join(f"int {name} = {start};" for name, start in zip(names, starts, strict=True))
    names += random.sample(["n", "m"], random.randint(0, 2))
    names += ["shared"] * (random.random() < 0.3)
    body = " ".join(statement(random, names, 0, False) for _ in range(random.randint(1, 6)))
    result = " + ".join(f"{name} * {random.randint(2, 9)}" for name in names)
    return f"int f{number}(int n, int m) {{ {declarations} {body} return {result}; }}"


def expression(random: Random, names: list[str]) -> str:
    second = random.choice([random.choice(names), str(random.randint(1, 20))])
    return f"({random.choice(names)} {random.choice('+-*/%&^')} {second})"


def condition(random: Random, names: list[str]) -> str:
    left = random.choice([random.choice(names), expression(random, names), f"{expression(random, names)} % 3"])
    test = f"{left} {random.choice(['<', '>', '==', '!='])} {random.choice(['0', '0', '10', random.choice(names)])}"
    return f"{test} {random.choice(['&&', '||'])} {condition(random, names)}" if random.random() < 0.2 else test


def assignment(random: Random, names: list[str]) -> str:
    name = random.choice(names)
    value = expression(random, names)
    forms = {
        f"{name} += {value};": 5,
        f"{name} = {name} * {random.randint(2, 10)} - {value};": 5,
        f"{name}++;": 2,
        f"{name} = {value};": 2,
        f"{name} -= {condition(random, names)} ? {value} : {expression(random, names)};": 2,
        f"{name} = {random.choice(['0', '1', *names])};": 1,
        f"show({name});": 1,
    }
    return random.choices(list(forms), list(forms.values()))[0]


def statement(random: Random, names: list[str], depth: int, is_in_loop: bool) -> str:
    def block(loops: bool = is_in_loop) -> str:
        return "{" + " ".join(statement(random, names, depth + 1, loops) for _ in range(random.randint(1, 3))) + "}"

    test = condition(random, names)
    index = "ijk"[depth % 3]
    match random.randrange(14) if depth < 3 else None:
        case 0 | 1:
            return f"if ({test}) {block()}"
        case 2 | 3:
            return f"if ({test}) {block()} else {block()}"
        case 4:
            return f"for (int {index} = 0; {index} < {random.choice(['n', '8'])}; {index}++) {block(True)}"
        case 5:
            return f"while ({test}) {block(True)}"
        case 6:
            return f"{{ int {index} = 0; do {block(True)} while (++{index} < m); }}"
        case 7:
            return f"switch ({expression(random, names)}) {{ case 1: {block()} break; case 2: {block()} case 5:; }}"
        case 8 if is_in_loop:
            return f"if ({test}) {random.choice(['break', 'continue'])};"
        case _:
            return assignment(random, names)
