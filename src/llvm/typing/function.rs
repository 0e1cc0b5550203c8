//! The type of every value in a function. LLVM writes so many types that none has to be inferred
//! from another value's.

use std::any::Any;
use std::sync::Arc;

use super::equality::provably_differ;
use super::results::result_type;
use crate::flow::Id;
use crate::ir::{Body, DefId, EntryId, Function, Imports, Options, Role, Site, Sort, Typing, Unit, UseId};
use crate::llvm::model::{Operand, Pointees, Statement, Tables, Type, Types, Value, View};

pub struct ResultTypes {
    body: Arc<Body>,
    statements: Arc<Vec<Statement>>,
    imports: Imports,
    pointees: Pointees,
    types: Vec<Type>,
}

impl ResultTypes {
    pub fn new(unit: &Unit, index: usize, imports: &Imports, options: Options) -> ResultTypes {
        let tables = Tables::of(unit);
        let body = &unit.bodies[index];
        let pointees = Pointees::of(imports, options.release);
        let types = Types::new(imports, pointees);
        let statements = &tables.definitions[index].statements;
        let mut parameters = tables.header_of(index).into_iter().flat_map(|header| &header.parameters);
        let type_of = |site: Site| match site {
            Site::Parameter => parameters.next().map(|parameter| parameter.ty.clone()),
            Site::Block(_) => Some(Type::Label),
            Site::Inst(inst) => statements[inst.index()].instruction().and_then(|it| result_type(&types, it)),
        };
        ResultTypes {
            types: body.defs.iter().map(|def| def.site).map(type_of).map(|ty| ty.unwrap_or(Type::Unknown)).collect(),
            body: body.clone(),
            statements: statements.clone(),
            imports: imports.clone(),
            pointees,
        }
    }

    /// The types of an LLVM function.
    pub fn of(function: &Function) -> &ResultTypes {
        (&*function.typing as &dyn Any).downcast_ref().expect("an LLVM function is typed by `ResultTypes`")
    }

    pub fn get(&self, def: DefId) -> &Type {
        &self.types[def.index()]
    }

    /// The type that is written for a use.
    pub fn expected(&self, at: UseId) -> &Type {
        let statement = &self.statements[self.body[at].inst.index()];
        match self.body[at].role {
            Role::Target | Role::Source(_) | Role::Label => &Type::Label,
            Role::Incoming(entry) => self.incoming(entry).map_or(&Type::Unknown, |operand| &operand.ty),
            Role::Operand | Role::Described | Role::Doubtful => {
                let mut found = &Type::Unknown;
                statement.visit_locals(|operand, id| {
                    if id == at {
                        found = &operand.ty;
                    }
                });
                found
            }
        }
    }

    fn incoming(&self, entry: EntryId) -> Option<&Operand> {
        let phi = self.body[self.body[entry].source].inst;
        let View::Phi { values, .. } = self.statements[phi.index()].instruction()?.view() else { return None };
        values.get(entry.index() - self.body[phi].entries.indices().start)
    }

    fn resolver(&self) -> Types<'_> {
        Types::new(&self.imports, self.pointees)
    }
}

impl Typing for ResultTypes {
    fn has_value(&self, def: DefId) -> bool {
        *self.get(def) != Type::Void
    }

    fn type_of(&self, def: DefId) -> Option<String> {
        spell(self.get(def))
    }

    fn expected_by(&self, at: UseId) -> Option<String> {
        spell(self.expected(at))
    }

    fn same_type(&self, one: DefId, other: DefId) -> bool {
        self.get(one) == self.get(other) || self.resolver().same(self.get(one), self.get(other))
    }

    fn fits(&self, def: DefId, at: UseId) -> bool {
        self.resolver().same(self.get(def), self.expected(at))
    }

    fn sort(&self, def: DefId) -> Sort {
        match self.get(def) {
            Type::Integer(1) => Sort::Truth,
            Type::Pointer(..) => Sort::Address,
            _ => Sort::Other,
        }
    }

    fn can_merge(&self, def: DefId) -> bool {
        !matches!(self.get(def), Type::Token | Type::Label | Type::Metadata | Type::Void)
    }

    fn constants_differ(&self, one: EntryId, other: EntryId) -> bool {
        let operands = self.incoming(one).zip(self.incoming(other));
        operands.is_some_and(|(one, other)| provably_differ(&self.resolver(), &one.ty, &one.value, &other.value))
    }

    fn is_placeholder(&self, entry: EntryId) -> bool {
        self.incoming(entry).is_some_and(|operand| matches!(operand.value, Value::Undef | Value::Poison))
    }

    fn zero(&self, like: DefId) -> Option<String> {
        self.resolver().resolve(self.get(like)).zero().map(str::to_owned)
    }

    fn placeholder(&self) -> &'static str {
        "poison"
    }
}

/// `None` if any part of the type is unknown.
fn spell(ty: &Type) -> Option<String> {
    ty.is_known().then(|| ty.to_string())
}
