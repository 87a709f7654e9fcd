irdl.dialect @d {
  irdl.type @token
  irdl.type @box {
    %any = irdl.any
    irdl.parameters(content: %any)
  }
  irdl.type @list {
    %list = irdl.base @d::@list
    %end = irdl.is none
    %rest = irdl.any_of(%list, %end)
    irdl.parameters(rest: %rest)
  }
  irdl.attribute @twins {
    %any = irdl.any
    irdl.parameters(first: %any, second: %any)
  }
  irdl.operation @nothing
  irdl.operation @many {
    %in = irdl.any
    %out = irdl.any
    irdl.operands(inputs: variadic %in)
    irdl.results(output: optional %out)
  }
  irdl.operation @groups {
    %i32 = irdl.is i32
    %f32 = irdl.is f32
    irdl.operands(a: variadic %i32, b: optional %f32, c: %i32)
  }
  irdl.operation @reals {
    %single = irdl.is f32
    %double = irdl.is f64
    %real = irdl.any_of(%single, %double)
    irdl.results(x: %real, y: %real)
  }
  irdl.operation @wrap {
    %content = irdl.base "!builtin.integer"
    %box = irdl.parametric @d::@box<%content>
    irdl.results(content: %content, box: %box)
  }
  irdl.operation @constant {
    %integer = irdl.base "#builtin.integer"
    %type = irdl.any
    irdl.attributes {"value" = %integer, "type" = %type}
    irdl.results(operation: %type)
  }
  irdl.operation @loop {
    %carried = irdl.any
    %body = irdl.region(%carried) with size 1
    irdl.results(last: %carried)
    irdl.regions(body: %body)
  }
}
