(comment) @comment
[(preproc_include) (preproc_def) (preproc_call)] @preamble

(while_statement) @while
(do_statement) @do-while
(_ condition: (_) @_test body: (_) (#match? @_test "^[( ]*(true|TRUE|1)[ )]*$")) @while-true
(for_statement !condition) @while-true
(break_statement) @break

([(primitive_type) (type_identifier)] @boolean (#match? @boolean "^_?([Bb]ool(ean)?|BOOL)$"))
(init_declarator value: [(true) (false)]) @boolean
(assignment_expression right: [(true) (false)]) @boolean
; An int may serve as one.
(_ ["if" "while"]
  condition: (_ [(identifier) (call_expression)
    (unary_expression argument: [(identifier) (call_expression)])])) @boolean.maybe
(return_statement (binary_expression operator: ["==" "!=" "&&" "||"])) @boolean.maybe

[(preproc_def value: (_)) (enumerator)] @constant
(declaration (type_qualifier) @constant (#match? @constant "^const"))
(init_declarator declarator: (_) @constant.maybe (#match? @constant.maybe "^[A-Z][A-Z0-9_]+$"))

(function_definition) @function
(function_definition declarator: [
  (function_declarator declarator: (_) @name)
  (_ (function_declarator declarator: (_) @name))]) @function
(call_expression function: [(identifier) @name (field_expression field: (_) @name)]) @call

(array_declarator) @array
(function_declarator declarator: (_) @_name parameters: (_) @array.spared
  (#match? @_name "^(_t|w)?main$"))
; One row of char is a string, unless it is given as a list of letters.
(_ type: (_) @_type
  declarator: [
    (array_declarator declarator: [(identifier) (field_identifier) (type_identifier)]) @array.spared
    (init_declarator
      declarator: (array_declarator declarator: (identifier)) @array.spared
      value: [(string_literal) (concatenated_string) (initializer_list)] @_value)]
  (#match? @_type "\\bw?char(_t)?$")
  (#not-match? @_value "^[{].*,"))
