[(line_comment) (block_comment)] @comment
[(package_declaration) (import_declaration)] @preamble
(program (class_declaration body: (_ . [(line_comment) (block_comment)] @heading.maybe)))

(while_statement) @while
(do_statement) @do-while
(while_statement condition: (_ (true))) @while-true
(do_statement condition: (_ (true))) @while-true
(for_statement !condition) @while-true
(break_statement) @break

(boolean_type) @boolean
((type_identifier) @boolean (#eq? @boolean "Boolean"))
(variable_declarator value: [(true) (false)]) @boolean

(field_declaration (modifiers "final")) @constant
(local_variable_declaration (modifiers "final")) @constant
[(constant_declaration) (enum_constant)] @constant
(variable_declarator name: (_) @constant.maybe (#match? @constant.maybe "^[A-Z][A-Z0-9_]+$"))

(method_declaration name: (_) @name body: (_)) @function
(constructor_declaration name: (_) @name) @function
(lambda_expression) @function
[(annotation) (marker_annotation)] @uncounted
(method_invocation name: (_) @name) @call
(object_creation_expression type: (_) @name) @call

[(dimensions) (dimensions_expr)] @array
(method_declaration name: (_) @_name parameters: (_) @array.spared (#match? @_name "^[Mm]ain$"))

((type_identifier) @collection
  (#match? @collection "^((Array|Linked)?(List|Deque)|(Hash|LinkedHash|Tree|Enum)?(Map|Set)|(Priority)?Queue|Collection|Hashtable|Stack|Vector)$"))
(method_invocation object: (identifier) @collection (#any-of? @collection "List" "Map" "Set"))
(method_invocation name: (_) @collection (#eq? @collection "asList"))

; A class that is all static may be the one that Java demands, with its main missing.
(class_declaration name: (_) @class.maybe)
(class_declaration name: (_) @class
  body: (_ [(constructor_declaration) (method_declaration) (field_declaration)] @_member)
  (#not-match? @_member "^[^(=]*\\bstatic\\b"))
(class_body (class_declaration name: (_) @class))
(record_declaration name: (_) @class)
(class_declaration name: (_) @class.spared
  body: (_ (method_declaration name: (_) @_name)) (#match? @_name "^[Mm]ain$"))
