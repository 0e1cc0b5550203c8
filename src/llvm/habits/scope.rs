//! What the names in broken text may stand for.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

use crate::ir::{
    Context, Def, DefId, Function, InstKind, Key, Module, Name, NameId, Naming, Point, Role, Source, Space, UseId,
};
use crate::llvm::model::{AddressSpace, GlobalKind, GlobalSummary, Tables, Type, Types, Value, View};
use crate::llvm::typing::{ResultTypes, slots};

/// So many chunks that name a function are searched for a call, and so many of their instructions.
const MOST_CALLERS: usize = 4;
const MOST_INSTRUCTIONS: usize = 1024;

pub struct Scope<'a> {
    pub source: Source<'a>,
    pub module: &'a dyn Module,
    pub types: Types<'a>,
    /// What broken statements define, by the position of their function.
    locals: FxHashMap<(usize, Name), Known>,
    /// The results in broken headers.
    results: FxHashMap<usize, Type>,
    /// The uses of each name, by the position of their function.
    uses: OnceCell<FxHashMap<(usize, NameId), Vec<UseId>>>,
    /// For each function, whether a definition has its number written.
    numbered: OnceCell<Vec<bool>>,
    /// The last number that was given to a new name, by its stem.
    new_names: RefCell<FxHashMap<Name, u32>>,
}

#[derive(Clone)]
pub struct Known {
    pub ty: Type,
    /// What it points to, or the type of the function that it names.
    pub held: Option<Type>,
}

impl Known {
    pub const UNKNOWN: Known = Known { ty: Type::Unknown, held: None };

    pub fn value(ty: Type) -> Known {
        Known { ty, held: None }
    }
}

/// What a statement tells those around it.
#[derive(Default)]
pub struct Lessons {
    pub locals: Vec<(Name, Known)>,
    pub result: Option<Type>,
}

impl<'a> Scope<'a> {
    pub fn new(source: Source<'a>, module: &'a dyn Module) -> Scope<'a> {
        Scope {
            source,
            module,
            types: Types::of(source),
            locals: FxHashMap::default(),
            results: FxHashMap::default(),
            uses: OnceCell::new(),
            numbered: OnceCell::new(),
            new_names: RefCell::default(),
        }
    }

    pub fn learn(&mut self, function: usize, lessons: Lessons) {
        self.locals.extend(lessons.locals.into_iter().map(|(name, known)| ((function, name), known)));
        self.results.extend(lessons.result.map(|ty| (function, ty)));
    }

    /// `stem.1` or the like. No two fixes get the same, since they may be applied together.
    pub fn new_name(&self, stem: &Name, is_taken: impl Fn(&Name) -> bool) -> Name {
        let mut new_names = self.new_names.borrow_mut();
        let number = new_names.entry(stem.clone()).or_default();
        loop {
            *number += 1;
            let name = stem.with_suffix(&format!(".{number}"));
            if !is_taken(&name) {
                return name;
            }
        }
    }

    pub fn forget_new_names(&mut self) {
        self.new_names.get_mut().clear();
    }

    /// The value or block that a name at `offset` means.
    pub fn local(&self, cx: Context<'_>, name: &Name, offset: u32) -> Option<Known> {
        let def = definition(cx, name, offset).map(|def| assigned_slot(cx, def).unwrap_or(def));
        match def.filter(|&def| *ResultTypes::of(&cx).get(def) != Type::Unknown) {
            Some(def) => {
                Some(Known { ty: ResultTypes::of(&cx).get(def).clone(), held: slots::held_by(cx, &self.types, def) })
            }
            None => self.locals.get(&(cx.index, name.clone())).cloned().or(def.map(|_| Known::UNKNOWN)),
        }
    }

    /// Those in statements that could be parsed, and the targets of broken branches.
    pub fn uses(&self, cx: Context<'_>, name: &Name) -> &[UseId] {
        let all = self.uses.get_or_init(|| {
            let mut all: FxHashMap<(usize, NameId), Vec<UseId>> = FxHashMap::default();
            for function in self.source.functions {
                let body = &function.body;
                for id in body.use_ids().iter().filter(|&id| body[id].role != Role::Doubtful) {
                    all.entry((function.index, body[id].name)).or_default().push(id);
                }
            }
            all
        });
        cx.name_id(name).and_then(|id| all.get(&(cx.index, id))).map_or(&[], Vec::as_slice)
    }

    /// The type that the first reader of a name writes for it.
    pub fn expected_of(&self, cx: Context<'_>, name: &Name) -> Option<Type> {
        Some(ResultTypes::of(cx.function).expected(*self.uses(cx, name).first()?).clone()).filter(Type::is_known)
    }

    pub fn writes_numbers(&self, cx: Context<'_>) -> bool {
        let is_numbered = |function: &Function| {
            let is_number =
                |def: &Def| matches!(def.naming, Naming::Written(name) if function.body[name].number().is_some());
            function.body.defs.iter().any(is_number)
        };
        self.numbered.get_or_init(|| self.source.functions.iter().map(is_numbered).collect())[cx.index]
    }

    /// A global whose own text is broken is an address of something unknown.
    pub fn global(&self, name: &Name) -> Option<Known> {
        let key = Key::new(Space::Global, name.clone());
        let defined = self.module.lookup(&key).or_else(|| self.module.lookup(&key.doubted()))?;
        let summary = defined.get::<GlobalSummary>().filter(|it| it.kind != GlobalKind::IFunc);
        let held = summary.map_or(Type::Unknown, |it| it.ty.clone());
        let space = summary.map_or(AddressSpace::Number(0), |it| it.address_space);
        Some(Known { ty: self.types.pointer_to(&held, space), held: Some(held) })
    }

    pub fn is_defined_global(&self, name: &Name) -> bool {
        self.module.lookup(&Key::new(Space::Global, name.clone())).is_some()
    }

    pub fn is_type(&self, name: &Name) -> bool {
        let key = Key::new(Space::Type, name.clone());
        self.module.lookup(&key).or_else(|| self.module.lookup(&key.doubted())).is_some()
    }

    pub fn pointer_to(&self, pointee: &Type) -> Type {
        self.types.pointer_to(pointee, AddressSpace::Number(0))
    }

    /// The result that a function's first call expects.
    pub fn called_as(&self, function: &Name) -> Option<Type> {
        let key = Key::new(Space::Global, function.clone());
        let callers = self.module.users_of_global(&key).take(MOST_CALLERS);
        callers.flat_map(|(_, unit)| Tables::of(unit).instructions()).take(MOST_INSTRUCTIONS).find_map(|instruction| {
            let View::Call { call, ty, .. } = instruction.view() else { return None };
            let is_it = matches!(&call.callee.value, Value::Global(callee) if **callee == key);
            is_it.then(|| self.types.function(&ty.ty).map_or(&ty.ty, |it| &it.result).clone())
        })
    }

    /// What a function's header says that it returns.
    pub fn result(&self, cx: Context<'_>) -> Option<Type> {
        match Tables::of(self.source.unit).header_of(cx.index) {
            Some(header) => Some(header.signature()?.result.clone()),
            None => self.results.get(&cx.index).cloned(),
        }
    }
}

pub fn definition(cx: Context<'_>, name: &Name, offset: u32) -> Option<DefId> {
    cx.def_meant(cx.name_id(name)?, offset)
}

/// The `alloca` whose name a later instruction takes for its result, as an assignment does.
pub fn assigned_slot(cx: Context<'_>, def: DefId) -> Option<DefId> {
    let Naming::Written(name) = cx.body[def].naming else { return None };
    let slot = *cx.bindings.defs(name).first().filter(|&&first| first != def && cx.body[name].text().is_some())?;
    let View::Alloca { ty: held, .. } = Tables::instruction(cx, cx.inst_of(slot)?)?.view() else { return None };
    let inst = cx.inst_of(def).filter(|&inst| cx.body[inst].kind == InstKind::Plain)?;
    let assigns = Tables::instruction(cx, inst).is_none_or(|instruction| match instruction.view() {
        View::Alloca { .. } => false,
        // The name passes from the slot to its value.
        View::Load { pointer, .. } if matches!(pointer.value, Value::Local(at) if cx.body[at].name == name) => false,
        _ => *ResultTypes::of(&cx).get(def) == held.ty,
    });
    (assigns && cx.is_available(slot, Point::Before(inst))).then_some(slot)
}

/// The type that a function's first sound `ret` gives.
pub fn returned(cx: Context<'_>) -> Option<Type> {
    let mut instructions = cx.body.inst_ids().iter().filter_map(|inst| Tables::instruction(cx, inst));
    instructions.find_map(|instruction| match instruction.view() {
        View::Return { value } => Some(value.map_or(Type::Void, |value| value.ty.clone())),
        _ => None,
    })
}
