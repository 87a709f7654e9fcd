; Up to LLVM 14, a pointer's type said what it pointed to.
; Such IR imports to MLIR 15. Upgrade rewrites it for 22.
%struct.Node = type { i32, %struct.Node* }

define i32 @second(%struct.Node* %list) {
  %link = getelementptr %struct.Node, %struct.Node* %list, i32 0, i32 1
  %next = load %struct.Node*, %struct.Node** %link
  %field = bitcast %struct.Node* %next to i32*
  %value = load i32, i32* %field
  ret i32 %value
}
