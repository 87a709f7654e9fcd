; int gcd(int a, int b) {
;   while (b != 0) { int r = a % b; a = b; b = r; }
;   return a;
; }
; int main(void) { printf("%d\n", gcd(84, 36)); }

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1

define dso_local i32 @gcd(i32 noundef %a, i32 noundef %b) {
entry:
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  %r = alloca i32, align 4
  store i32 %a, ptr %a.addr, align 4
  store i32 %b, ptr %b.addr, align 4
  br label %while.cond

while.cond:
  %0 = load i32, ptr %b.addr, align 4
  %cmp = icmp ne i32 %0, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:
  %1 = load i32, ptr %a.addr, align 4
  %2 = load i32, ptr %b.addr, align 4
  %rem = srem i32 %1, %2
  store i32 %rem, ptr %r, align 4
  %3 = load i32, ptr %b.addr, align 4
  store i32 %3, ptr %a.addr, align 4
  %4 = load i32, ptr %r, align 4
  store i32 %4, ptr %b.addr, align 4
  br label %while.cond

while.end:
  %5 = load i32, ptr %a.addr, align 4
  ret i32 %5
}

define dso_local i32 @main() {
entry:
  %call = call i32 @gcd(i32 noundef 84, i32 noundef 36)
  %call1 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %call)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...)
