(comment) @comment
[(hash_bang_line) (import_statement)] @preamble
(program (expression_statement (string)) @preamble)
(program [(lexical_declaration) (variable_declaration)] @preamble (#match? @preamble "=\\s*require\\("))
(program [(while_statement) (do_statement) (for_statement) (for_in_statement) (if_statement)
  (switch_statement) (try_statement) (expression_statement)] @statement)

(while_statement) @while
(do_statement) @do-while
(_ condition: (_) @_test body: (_) (#match? @_test "^[( ]*(true|1|;)[ );]*$")) @while-true
(break_statement) @break

(variable_declarator value: [(true) (false)]) @boolean
(assignment_expression right: [(true) (false)]) @boolean
(return_statement [(true) (false)]) @boolean
([(binary_expression operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">=" "&&" "||"])
  (unary_expression operator: "!")] @boolean)
(_ condition: (_) @boolean.spared)
(_ ["if" "while"]
  condition: (_ [(identifier) (call_expression) (await_expression)
    (unary_expression argument: [(identifier) (call_expression)])])) @boolean.maybe

; Most of JavaScript's variables are const, so that alone does not make a named constant.
(lexical_declaration "const"
  (variable_declarator value: [(number) (string) (template_string) (unary_expression)])) @constant
(lexical_declaration "const"
  (variable_declarator name: (_) @constant (#match? @constant "^\\W*[A-Z][^a-z]*$")))
(variable_declarator name: (_) @constant.maybe (#match? @constant.maybe "^[A-Z][A-Z0-9_]+$"))
(lexical_declaration "const" (variable_declarator value: [(array) (object)])) @constant.maybe

[(function_expression) (arrow_function) (generator_function)] @function
(_ name: (_) @name parameters: (_) body: (_)) @function
(variable_declarator name: (_) @name value: [(function_expression) (arrow_function)] @function)
(pair key: (_) @name value: [(function_expression) (arrow_function)] @function)
(assignment_expression left: [(identifier) @name (member_expression property: (_) @name)]
  right: [(function_expression) (arrow_function)] @function)
(call_expression function: [(identifier) @name (member_expression property: (_) @name)]) @call
(new_expression constructor: (identifier) @name) @call

(array) @array
(new_expression constructor: (_) @array (#eq? @array "Array"))
; ["R", "P"].includes(x) is a condition, and const [a, b] = [1, 2] keeps no array.
(member_expression object: (array) @array.spared property: (_) @_name (#eq? @_name "includes"))
(variable_declarator name: (array_pattern) value: (array) @array.spared)

(new_expression constructor: (_) @collection (#any-of? @collection "Map" "Set"))
; A table of values, which readline's options are not.
(variable_declarator value: (object (pair value: [(string) (number)])) @collection
  (#not-match? @collection "\\bstdin\\b"))

[(class_declaration) (class)] @class
