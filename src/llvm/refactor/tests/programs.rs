//! Seeded programs in valid SSA, in many layouts, and slips of the hand to put into them.

use std::fmt::Write;

use fastrand::Rng;

const VARIABLES: usize = 3;

/// Prints the result of `@work` for some arguments.
const MAIN: &str = r#"
@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %result = call i32 @work(i32 %n)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 24
  br i1 %more, label %loop, label %exit
exit:
  ret i32 0
}
"#;

/// The lines of `@work`, and how they are laid out.
#[derive(Clone)]
pub struct Program {
    lines: Vec<String>,
    line_break: &'static str,
}

impl Program {
    pub fn random(random: &mut Rng) -> Program {
        let mut writer = Writer { random, lines: Vec::new(), count: 2, block: 1, values: [0; VARIABLES] };
        writer.statements(2);
        let sum = (1..VARIABLES)
            .fold(writer.values[0], |sum, it| writer.compute(format!("xor i32 <{sum}>, <{}>", writer.values[it])));
        writer.lines.push(format!("  ret i32 <{sum}>"));
        let lines = writer.lines;
        Program { lines: spell(&lines, random), line_break: ["\n", "\n", "\r\n", " ", " ; note\n"][random.usize(..5)] }
    }

    pub fn text(&self) -> String {
        self.lines.join(self.line_break) + MAIN
    }

    /// Where `@work` ends.
    pub fn length(&self) -> u32 {
        (self.text().len() - MAIN.len()) as u32
    }

    /// A copy with one line lost, repeated or moved, or one name or phi entry lost or changed.
    pub fn with_slip(&self, random: &mut Rng) -> Program {
        let mut lines = self.lines.clone();
        let [at, other] = [(); 2].map(|()| random.usize(1..lines.len() - 1));
        match random.u8(..8) {
            0 => _ = lines.remove(at),
            1 => lines.insert(other, lines[at].clone()),
            2 => lines.swap(at, at.max(2) - 1),
            3 => {
                let moved = lines.remove(at);
                lines.insert(other, moved);
            }
            4 => {
                let phis = lines.iter_mut().filter(|line| line.contains("], [")).collect::<Vec<_>>();
                random.choice(phis).into_iter().for_each(|phi| phi.truncate(phi.rfind(", [").unwrap_or(phi.len())));
            }
            kind => {
                if let (Some(old), Some(new)) =
                    (random.choice(locals(&lines[at])), random.choice(locals(&lines[other])))
                {
                    let new = if kind == 5 {
                        lines[at][old.clone()].replace('v', "vv")
                    } else {
                        lines[other][new].to_owned()
                    };
                    lines[at].replace_range(old, &new);
                }
            }
        }
        Program { lines, ..*self }
    }
}

fn locals(line: &str) -> Vec<std::ops::Range<usize>> {
    let end = |start: usize| line[start..].find([',', ' ', ']']).map_or(line.len(), |length| start + length);
    line.match_indices('%').map(|(start, _)| start..end(start)).collect()
}

/// Gives names, quoted names or numbers to the locals, which are written `<7>` and, as labels, `<7>:`.
fn spell(lines: &[String], random: &mut Rng) -> Vec<String> {
    let defined = lines.iter().filter_map(|line| line.trim_start().strip_prefix('<')?.split_once('>')?.0.parse().ok());
    let order: Vec<usize> = [0, 1].into_iter().chain(defined).collect();
    let style = random.u8(..4);
    let name = |id: usize| match (style, order.iter().position(|&it| it == id).expect("each local is defined")) {
        (0, _) => format!("v{id}"),
        (1, _) => format!("\"v{id}\""),
        (2, number) => number.to_string(),
        (_, number) => (number + number / 3).to_string(),
    };
    let spell_line = |line: &String| {
        let mut text = String::new();
        let sigil = if line.ends_with(':') { "" } else { "%" };
        for (index, part) in line.split(['<', '>']).enumerate() {
            _ = if index % 2 == 0 {
                write!(text, "{part}")
            } else {
                write!(text, "{sigil}{}", name(part.parse().unwrap()))
            };
        }
        text
    };
    let frame = ["define i32 @work(i32 <0>) {".to_owned()].into_iter().chain((style < 2).then(|| "<1>:".to_owned()));
    frame.chain(lines.iter().cloned()).chain(["}".to_owned()]).map(|line| spell_line(&line)).collect()
}

struct Writer<'a> {
    random: &'a mut Rng,
    lines: Vec<String>,
    count: usize,
    block: usize,
    /// The current value of each variable.
    values: [usize; VARIABLES],
}

impl Writer<'_> {
    fn local(&mut self) -> usize {
        self.count += 1;
        self.count - 1
    }

    fn compute(&mut self, instruction: String) -> usize {
        let result = self.local();
        self.lines.push(format!("  <{result}> = {instruction}"));
        result
    }

    fn open(&mut self, block: usize) {
        self.lines.push(format!("<{block}>:"));
        self.block = block;
    }

    fn variable(&mut self) -> usize {
        self.values[self.random.usize(..VARIABLES)]
    }

    fn statements(&mut self, depth: u32) {
        for _ in 0..self.random.u8(1..=2) + u8::from(depth == 2) {
            match self.random.u8(..if depth == 0 { 1 } else { 4 }) {
                0 => self.assign(),
                1 => self.repeat(depth - 1),
                _ => self.choose(depth - 1),
            }
        }
    }

    fn assign(&mut self) {
        let target = self.random.usize(..VARIABLES);
        let factor = self.random.u8(2..9);
        let other = self.variable();
        let product = self.compute(format!("mul i32 <{}>, {factor}", self.values[target]));
        self.values[target] = self.compute(format!("add i32 <{product}>, <{other}>"));
    }

    /// A branch or a switch. The first arm of a switch has two edges, and its second may be unreachable.
    fn choose(&mut self, depth: u32) {
        let [one, other, join] = [(); 3].map(|()| self.local());
        let tested = self.variable();
        let before = self.values;
        let bits = self.compute(format!("and i32 <{tested}>, 3"));
        let mut arrivals = Vec::new();
        let terminator = if self.random.bool() {
            format!("  br i1 <{}>, label <{one}>, label <{other}>", self.compute(format!("icmp eq i32 <{bits}>, 1")))
        } else {
            arrivals.extend([(self.block, before); 2]);
            let third = if self.random.bool() { other } else { one };
            format!(
                "  switch i32 <{bits}>, label <{one}> [ i32 0, label <{join}> i32 1, label <{join}> i32 2, label <{third}> ]"
            )
        };
        self.lines.push(terminator);
        for arm in [one, other] {
            self.open(arm);
            self.values = before;
            self.statements(depth);
            self.lines.push(format!("  br label <{join}>"));
            arrivals.push((self.block, self.values));
        }
        self.open(join);
        for variable in 0..VARIABLES {
            if arrivals.iter().any(|(_, values)| values[variable] != before[variable]) || self.random.u8(..4) == 0 {
                let entries: Vec<_> =
                    arrivals.iter().map(|(from, it)| format!("[ <{}>, <{from}> ]", it[variable])).collect();
                self.values[variable] = self.compute(format!("phi i32 {}", entries.join(", ")));
            }
        }
    }

    /// A loop of three rounds.
    fn repeat(&mut self, depth: u32) {
        let [header, exit] = [(); 2].map(|()| self.local());
        let outside = self.block;
        self.lines.push(format!("  br label <{header}>"));
        self.open(header);
        let phis = self.lines.len();
        self.values = self.values.map(|value| self.compute(format!("phi i32 [ <{value}>, <{outside}> ]")));
        let round = self.compute(format!("phi i32 [ 0, <{outside}> ]"));
        self.statements(depth);
        let next = self.compute(format!("add i32 <{round}>, 1"));
        for (phi, value) in self.lines[phis..].iter_mut().zip(self.values.into_iter().chain([next])) {
            _ = write!(phi, ", [ <{value}>, <{}> ]", self.block);
        }
        let more = self.compute(format!("icmp ult i32 <{next}>, 3"));
        self.lines.push(format!("  br i1 <{more}>, label <{header}>, label <{exit}>"));
        self.open(exit);
    }
}
