//! Lowers attributes and calling conventions.

use super::{Lowerer, integer, number};
use crate::llvm::model::{self, Argument, Convention, PlacedAttribute, Slot};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token};
use crate::llvm::tables::attributes::{self, AttributeInfo, MEMORY_LOCATIONS, Shape};
use crate::llvm::tables::{conventions, keywords, releases};

impl Lowerer<'_> {
    pub(super) fn attribute(&mut self, element: Element<'_>, slot: Slot) -> Option<PlacedAttribute> {
        let attribute = match element {
            Element::Token(token) if token.kind == GroupId => model::Attribute::Group(self.refer(token).name.number()?),
            Element::Token(token) => model::Attribute::Keyword(self.attribute_info(token)?, Box::default()),
            Element::Node(node) => self.compound_attribute(node)?,
        };
        Some(PlacedAttribute { slot, attribute, span: element.span() })
    }

    fn attribute_info(&mut self, token: Token<'_>) -> Option<&'static AttributeInfo> {
        let info = attributes::lookup(token.text)?;
        self.keyword_since(info.name, info.releases.first, token.span);
        Some(info)
    }

    fn compound_attribute(&mut self, node: Node<'_>) -> Option<model::Attribute> {
        let mut children = node.children();
        let first = children.next()?.token()?;
        if first.kind == String {
            let value = children.nth(1).and_then(Element::token).map(|value| self.string(value));
            return Some(model::Attribute::Text(Box::new((self.string(first), value.unwrap_or_default()))));
        }
        let info = self.attribute_info(first)?;
        match info.shape {
            Shape::UnwindTable => self.feature(releases::UNWIND_TABLE_KIND, node.span),
            Shape::OptionalNumber => self.feature(releases::DEAD_BYTES, node.span),
            _ => {}
        }
        Some(model::Attribute::Keyword(info, children.filter_map(|child| self.attribute_argument(child)).collect()))
    }

    fn attribute_argument(&mut self, element: Element<'_>) -> Option<Argument> {
        if element.kind().is_type() {
            return Some(Argument::Type(self.ty(element)));
        }
        let token = element.token()?;
        match token.kind {
            Integer => Some(Argument::Number(integer(token))),
            Word => Some(Argument::Word(token.text.into())),
            String => Some(Argument::Word(self.string(token).into())),
            FieldName => {
                let name = token.text.trim_end_matches(':');
                if let Some(&(name, since)) = MEMORY_LOCATIONS.iter().find(|(location, _)| *location == name) {
                    self.keyword_since(name, since, token.span);
                }
                Some(Argument::Location(name.into()))
            }
            _ => None,
        }
    }

    pub(super) fn convention(&mut self, node: Node<'_>) -> Option<Convention> {
        let (name, releases) =
            keywords::calling_convention(node.token(Word)?.text).unwrap_or(("cc", releases::Releases::ALL));
        self.dated(releases::Syntax::Keyword(name), releases, node.span);
        let numbered = node.token(Integer).filter(|_| name == "cc").map(|token| number(token).value);
        Some(Convention { name: numbered.and_then(conventions::name_of).unwrap_or(name), span: node.span })
    }
}
