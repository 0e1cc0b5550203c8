"""A small compiler of Python's integer functions, which builds SSA with phis as a real front end does."""

from __future__ import annotations

import ast
from collections.abc import Callable

from llvmlite import ir

i64 = ir.IntType(64)
OPERATIONS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "sdiv", ast.Mod: "srem"}
COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}

Variables = dict[str, ir.Value]


class Compiler(ast.NodeVisitor):
    """`watch` is called with the module after each statement, while it is half-built."""

    def __init__(self, watch: Callable[[ir.Module], object] = lambda module: None) -> None:
        self.module = ir.Module("program", ir.Context())
        self.watch = watch
        self.builder = ir.IRBuilder()
        self.variables: Variables = {}
        self.scope = None
        self.file = self.module.add_debug_info("DIFile", {"filename": "program.py", "directory": "."})
        unit = {"language": ir.DIToken("DW_LANG_Python"), "file": self.file, "emissionKind": ir.DIToken("FullDebug")}
        self.unit = self.module.add_debug_info("DICompileUnit", unit, is_distinct=True)
        self.module.add_named_metadata("llvm.dbg.cu", self.unit)
        self.module.add_named_metadata(
            "llvm.module.flags", [ir.IntType(32)(2), "Debug Info Version", ir.IntType(32)(3)]
        )

    def compile(self, source: str) -> ir.Module:
        self.visit(ast.parse(source))
        return self.module

    def statements(self, body: list[ast.stmt]) -> None:
        for statement in body:
            place = {"line": statement.lineno, "column": statement.col_offset, "scope": self.scope}
            self.builder.debug_metadata = self.module.add_debug_info("DILocation", place)
            self.visit(statement)
            self.watch(self.module)

    def connect(self, phi: ir.PhiInstr, value: ir.Value, block: ir.Block) -> None:
        phi.add_incoming(value, block)

    def merge(self, name: str, entries: list[tuple[ir.Value, ir.Block]]) -> ir.PhiInstr:
        phi = self.builder.phi(entries[0][0].type, name)
        for value, block in entries:
            self.connect(phi, value, block)
        return phi

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        names = [argument.arg for argument in node.args.args]
        function = ir.Function(self.module, ir.FunctionType(i64, [i64] * len(names)), node.name)
        signature = self.module.add_debug_info("DISubroutineType", {"types": []})
        fields = {"name": node.name, "file": self.file, "type": signature, "unit": self.unit, "isDefinition": True}
        self.scope = self.module.add_debug_info("DISubprogram", fields, is_distinct=True)
        function.set_metadata("dbg", self.scope)
        self.variables = dict(zip(names, function.args))
        self.builder = ir.IRBuilder(function.append_basic_block("entry"))
        self.statements(node.body)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.variables[node.targets[0].id] = self.visit(node.value)

    def visit_Return(self, node: ast.Return) -> None:
        self.builder.ret(self.visit(node.value))

    def visit_If(self, node: ast.If) -> None:
        before = self.variables
        ends = []
        with self.builder.if_else(self.visit(node.test)) as arms:
            for arm, body in zip(arms, [node.body, node.orelse]):
                with arm:
                    self.variables = dict(before)
                    self.statements(body)
                    if not self.builder.block.is_terminated:
                        ends.append((self.variables, self.builder.block))
        self.variables = {name: self.merge(name, [(seen[name], block) for seen, block in ends]) for name in before}

    def visit_While(self, node: ast.While) -> None:
        above = self.builder.block
        test, body, done = map(self.builder.append_basic_block, ["test", "body", "done"])
        self.builder.branch(test)
        self.builder.position_at_end(test)
        phis = {name: self.merge(name, [(value, above)]) for name, value in self.variables.items()}
        self.variables = dict(phis)
        self.builder.cbranch(self.visit(node.test), body, done)
        self.builder.position_at_end(body)
        self.statements(node.body)
        for name, phi in phis.items():
            self.connect(phi, self.variables[name], self.builder.block)
        self.builder.branch(test)
        self.builder.position_at_end(done)
        self.variables = dict(phis)

    def visit_BoolOp(self, node: ast.BoolOp) -> ir.Value:
        left = self.visit(node.values[0])
        decided = self.builder.block
        with self.builder.if_then(left if isinstance(node.op, ast.And) else self.builder.not_(left)):
            right = (self.visit(node.values[1]), self.builder.block)
        return self.merge("either", [(left, decided), right])

    def visit_BinOp(self, node: ast.BinOp) -> ir.Value:
        return getattr(self.builder, OPERATIONS[type(node.op)])(self.visit(node.left), self.visit(node.right))

    def visit_Compare(self, node: ast.Compare) -> ir.Value:
        operands = self.visit(node.left), self.visit(node.comparators[0])
        return self.builder.icmp_signed(COMPARISONS[type(node.ops[0])], *operands)

    def visit_Call(self, node: ast.Call) -> ir.Value:
        return self.builder.call(self.module.globals[node.func.id], [self.visit(argument) for argument in node.args])

    def visit_Name(self, node: ast.Name) -> ir.Value:
        return self.variables[node.id]

    def visit_Constant(self, node: ast.Constant) -> ir.Value:
        return i64(node.value)
