//! Formatting.

use serde_json::json;

use crate::client::Server;
use crate::{MODULE, SUM};

const TIDY: &str = r#"%packed = type <{ i8, [2 x <4 x i32>], {} }>
@text = constant [2 x i8] c"a\00", align 1
@end = global ptr getelementptr inbounds (i8, ptr @text, i64 1)

declare i32 @printf(ptr dereferenceable(8), ...) memory(argmem: read)

define void @f(i32 %x, i8** %old) #0 personality ptr null {
entry:
; CHECK: stays at the margin
  switch i32 %x, label %call [
    i32 0, label %call
    i32 1, label %done
  ]

call:                                             ; preds = %entry, %entry
  ; indented
  %0 = invoke i32 (ptr, ...) @printf(ptr @text) [ "deopt"(i32 1) ]
          to label %done unwind label %pad

pad:
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr null
    #dbg_value(i32 %x, !0, !DIExpression(), !0)
  resume { ptr, i32 } %1    ; aligned by hand

done:
  ret void
}

attributes #0 = { "frame-pointer"="all" alignstack=8 allocsize(0,1) }
!0 = !{!"a", !DIBasicType(size: 8, flags: DIFlagPublic | DIFlagVector)}
"#;

const UNTIDY: &str = r#"  %packed=type<{i8,[ 2 x < 4 x i32 > ],{ }}>
@text = constant[2 x i8]c "a\00" ,align   1
@end = global ptr getelementptr inbounds( i8, ptr @text, i64 1 )
	
declare i32 @printf (ptr dereferenceable (8),...) memory( argmem:read )

define void @f(i32 %x, i8 * * %old)#0 personality ptr null{ entry:
; CHECK: stays at the margin
switch i32 %x, label %call [ i32 0,label %call i32 1, label %done ]

 call: ; preds = %entry, %entry
	; indented
  %0 = invoke i32(ptr, ...)@printf(ptr @text) ["deopt" (i32 1)] to label %done unwind label %pad

pad: %1 = landingpad {ptr, i32} cleanup catch ptr null
  #dbg_value (i32 %x, !0, !DIExpression( ), !0)
  resume {ptr, i32} %1    ; aligned by hand

done:   
  ret void }

attributes #0 = {"frame-pointer" = "all" alignstack = 8 allocsize( 0, 1 )} !0 = !{ ! "a", !DIBasicType(size:8, flags: DIFlagPublic|DIFlagVector) }"#;

#[test]
fn the_layout_is_llvms_with_either_line_end() {
    let server = Server::start();
    for line_end in ["\n", "\r\n"] {
        assert_eq!(server.open(&UNTIDY.replace('\n', line_end)).formatted(), TIDY.replace('\n', line_end));
    }
}

#[test]
fn tidy_text_gets_no_edits() {
    let server = Server::start();
    for text in [TIDY, SUM, MODULE, ""] {
        assert_eq!(
            server.open(text).ask("formatting", json!({ "options": { "tabSize": 2, "insertSpaces": true } })),
            json!([])
        );
    }
}

#[test]
fn a_function_with_a_syntax_error_is_left_as_it_is() {
    let server = Server::start();
    let broken = "define void @f( ){\n%x=add i32 1,\n    ret void\n}\n";
    let formatted = server.open(&format!("{broken}declare  void @g( )\n")).formatted();
    assert_eq!(formatted, format!("{broken}declare void @g()\n"));
}

#[test]
fn a_range_is_formatted_alone() {
    let server = Server::start();
    let document = server.open("@a=global i8 0\n@b=global i8 0\n@c=global i8 0\n");
    let range = json!({ "start": document.at("|@b"), "end": document.at("|@c") });
    let edits =
        document.ask("rangeFormatting", json!({ "range": range, "options": { "tabSize": 2, "insertSpaces": true } }));
    assert_eq!(document.after(&edits), "@a=global i8 0\n@b = global i8 0\n@c=global i8 0\n");
}
