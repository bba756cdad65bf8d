(comment) @comment
(expression_statement . (string) .) @comment
[(import_statement) (import_from_statement) (future_import_statement)] @preamble
((comment) @preamble (#match? @preamble "^#(!|.*coding[:=])"))
(module [(while_statement) (for_statement) (if_statement) (try_statement) (match_statement)
  (with_statement) (expression_statement (call))] @statement)

(while_statement) @while
(while_statement condition: (_) @_test (#match? @_test "^[( ]*(True|1)[ )]*$")) @while-true
(break_statement) @break

[(true) (false)] @boolean
(while_statement condition: [(true) (parenthesized_expression (true))] @boolean.spared)
(keyword_argument) @boolean.spared
((identifier) @boolean (#eq? @boolean "bool"))
(assignment right: [(comparison_operator) (not_operator) (boolean_operator)
  (parenthesized_expression [(comparison_operator) (not_operator) (boolean_operator)])]) @boolean
(return_statement [(comparison_operator) (not_operator) (boolean_operator)
  (parenthesized_expression [(comparison_operator) (not_operator) (boolean_operator)])]) @boolean
; A name or a call may stand for one, though it has no type to say so.
(_ condition: [(identifier) (call) (not_operator [(identifier) (call)])]) @boolean.maybe

(assignment left: [(identifier) @constant (_ (identifier) @constant)]
  (#match? @constant "^_?[A-Z][A-Z0-9_]*$"))
(assignment type: (_) @constant (#match? @constant "\\bFinal\\b"))
(class_definition superclasses: (_) @constant (#match? @constant "Enum\\b"))

(function_definition name: (_) @name) @function
(assignment left: (identifier) @name right: (lambda) @function)
(call function: [(identifier) @name (attribute attribute: (_) @name)]) @call

[(list) (list_comprehension)] @array
(call function: (identifier) @array (#any-of? @array "list" "tuple"))
; Other tuples only group values, as in "return (wins, losses)".
(assignment left: (identifier) right: [(tuple) (expression_list)] @array)
(call function: (_) @_name arguments: (_ (tuple) @array) (#match? @_name "\\bchoice$"))
(subscript value: (tuple) @array)
[(dictionary) (dictionary_comprehension) (set) (set_comprehension)] @collection
(call function: (identifier) @collection
  (#any-of? @collection "dict" "set" "frozenset" "Counter" "defaultdict" "deque"))
; x in ["R", "P"] is a condition.
(comparison_operator ["in" "not in"] . [(list) @array.spared (set) @collection.spared])

(class_definition name: (_) @class)
(class_definition name: (_) @class.spared superclasses: (_) @_bases (#match? @_bases "Enum\\b"))
