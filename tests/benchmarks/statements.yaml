# The corpus of search_and_proof.py, by label and kind. It was chosen and labelled by a model, without regard
# to what the methods of proof can do. `python tests/benchmarks/statements.py` checks every label with mpmath.
# A witness is a case that misses. Its numbers may be expressions, and a distribution is given by its weights.

shorthand:
  - &real {}
  - &positive {above: 0}
  - &nonnegative {at_least: 0}
  - &unit {at_least: 0, at_most: 1}
  - &open {above: 0, below: 1}
  - &small {at_least: -5, at_most: 5}
  - &vector {shape: n}
  - &positives {above: 0, shape: n}
  - &law {kind: distribution, shape: n, above: 0}

falsehoods:
  constants just past the best:
    jordan-slope:
      formula: sin(x) >= 0.63662 * x
      over: {x: {at_least: 0, at_most: 2}}
      where: x <= pi / 2
      witness: {x: 1.5707963}
    exp-above-a-line:
      formula: exp(x) >= 2.718282 * x
      over: {x: *real}
      witness: {x: 1}
    log-below-a-line:
      formula: log(x) <= 0.367879 * x
      over: {x: *positive}
      witness: {x: 2.71828}
    least-self-power:
      formula: x**x >= 0.692201
      over: {x: {above: 0, at_most: 10}}
      witness: {x: 0.36788}
    least-sinc:
      formula: sin(x) / x >= -0.217233
      over: {x: *positive}
      witness: {x: 4.4934}
    least-gamma:
      formula: gamma(x) >= 0.8856032
      over: {x: {above: 0, at_most: 20}}
      witness: {x: 1.461632}
    nesbitt-raised:
      formula: a / (b + c) + b / (c + a) + c / (a + b) >= 1.500001
      over: {a: *positive, b: *positive, c: *positive}
      witness: {a: 1, b: 1, c: 1}
    pinsker-raised:
      formula: p * log(p / q) + (1 - p) * log((1 - p) / (1 - q)) >= 2.0001 * (p - q)**2
      over: {p: *open, q: *open}
      witness: {p: 0.5, q: 0.501}
    weighted-product:
      formula: p[0] * p[1]**2 * p[2]**3 <= 0.0023148
      over: {p: {kind: distribution, shape: 3}}
      witness: {p: [1, 2, 3]}
    weitzenboeck-raised:
      formula: a**2 + b**2 + c**2 >= 6.9283 * sqrt(s * (s - a) * (s - b) * (s - c))
      let: {s: (a + b + c) / 2}
      over: {a: *positive, b: *positive, c: *positive}
      where: [a < b + c, b < c + a, c < a + b]
      witness: {a: 1, b: 1, c: 1}
    olympiad-2006-lowered:
      formula: abs(a * b * (a**2 - b**2) + b * c * (b**2 - c**2) + c * a * (c**2 - a**2)) <= 0.39774 * s**2
      let: {s: a**2 + b**2 + c**2}
      over: {a: *real, b: *real, c: *real}
      witness: {a: -2.24264, b: 2, c: 6.24264}
    vasc-raised:
      formula: (a**2 + b**2 + c**2)**2 >= 3 * (a**3 * b + b**3 * c + c**3 * a) + 1e-5 * (a - b)**4
      over: {a: *real, b: *real, c: *real}
      witness: {a: 0.950484, b: 0.61126, c: 0.188255}
    topsoe-exponent-raised:
      formula: -p * log(p) - (1 - p) * log(1 - p) <= log(2) * (4 * p * (1 - p))**0.721348
      over: {p: *open}
      witness: {p: 0.4999}

  sums in many variables:
    shapiro-14:
      formula: &shapiro sum(x[i] / (x[(i + 1) % n] + x[(i + 2) % n]) for i in range(n)) >= n / 2
      over: {n: [14], x: *positives}
      witness: {n: 14, x: [1e-6, 42, 2, 42, 4, 41, 5, 39, 4, 38, 2, 38, 1e-6, 40]}
    shapiro-20:
      formula: *shapiro
      over: {n: [20], x: *positives}
      witness: {n: 20, x: [105, 6, 104, 5, 103, 4, 102, 3, 101, 2, 102, 1, 103, 2, 104, 3, 105, 4, 106, 5]}
    hardy-lowered:
      formula: sum((sum(x[:k]) / k)**2 for k in range(1, n + 1)) <= 1.988 * sum(x**2)
      over: {n: [10], x: *positives}
      witness: {n: 10, x: [1000, 497, 309, 208, 145, 101, 70, 46, 27, 12]}
    carleman-lowered:
      formula: sum(prod(x[:k])**(1 / k) for k in range(1, n + 1)) <= 1.615 * sum(x)
      over: {n: [8], x: *positives}
      witness: {n: 8, x: [1000, 381, 190, 104, 58, 32, 16, 6]}
    hilbert-lowered:
      formula: sum(x[i] * x[j] / (i + j + 1) for i in range(n) for j in range(n)) <= 1.695 * sum(x**2)
      over: {n: [8], x: *vector}
      witness: {n: 8, x: [1000, 601, 443, 354, 297, 256, 226, 202]}
    wirtinger-raised:
      formula: x[0]**2 + sum((x[1:] - x[:-1])**2) + x[-1]**2 >= 0.0582 * sum(x**2)
      over: {n: [12], x: *vector}
      witness: {n: 12, x: [239, 465, 663, 823, 935, 993, 993, 935, 823, 663, 465, 239]}
    cauchy-schwarz-lowered:
      formula: sum(k * x[k - 1] for k in range(1, n + 1))**2 <= 2869 * sum(x**2)
      over: {n: [20], x: *vector}
      witness: {n: 20, x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
    styblinski-tang:
      formula: sum(x**4 - 16 * x**2 + 5 * x) / 2 >= -39.166 * n
      over: {n: [10], x: {at_least: -5, at_most: 5, shape: n}}
      witness: {n: 10, x: [-2.9035, -2.9035, -2.9035, -2.9035, -2.9035, -2.9035, -2.9035, -2.9035, -2.9035, -2.9035]}
    free-energy-lowered:
      formula: -sum(p * log(p)) - sum(k * p[k] for k in range(n)) / 2 <= 0.9302
      over: {n: [12], p: *law}
      witness: {n: 12, p: [3944, 2392, 1451, 880, 534, 324, 196, 119, 72, 44, 27, 16]}
    ingleton:  # Each entry of `let` is the joint entropy of some of four bits.
      formula: AB + AC + AD + BC + BD >= A + B + CD + ABC + ABD
      let:
        A: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for c in range(2) for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for c in range(2) for d in range(2)))
          for a in range(2))
        B: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for c in range(2) for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for c in range(2) for d in range(2)))
          for b in range(2))
        AB: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for c in range(2) for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for c in range(2) for d in range(2)))
          for a in range(2) for b in range(2))
        AC: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for d in range(2)))
          for a in range(2) for c in range(2))
        AD: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for c in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for b in range(2) for c in range(2)))
          for a in range(2) for d in range(2))
        BC: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for d in range(2)))
          for b in range(2) for c in range(2))
        BD: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for c in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for c in range(2)))
          for b in range(2) for d in range(2))
        CD: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for b in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for a in range(2) for b in range(2)))
          for c in range(2) for d in range(2))
        ABC: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for d in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for d in range(2)))
          for a in range(2) for b in range(2) for c in range(2))
        ABD: >-
          -sum(xlogy(sum(p[8 * a + 4 * b + 2 * c + d] for c in range(2)),
          sum(p[8 * a + 4 * b + 2 * c + d] for c in range(2)))
          for a in range(2) for b in range(2) for d in range(2))
      over: {p: {kind: distribution, shape: 16}}
      witness: {p: [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1]}

  narrow valleys:
    rosenbrock-moved:
      formula: (1.7 - x)**2 + 100 * (y - x**2)**2 >= 1e-10
      over: {x: *small, y: *small}
      witness: {x: 1.7, y: 2.89}
    rosenbrock-chain:
      formula: sum(100 * (x[1:] - x[:-1]**2)**2 + (1.01 - x[:-1])**2) >= 0.001
      over: {n: [8], x: {at_least: -5, at_most: 5, shape: n}}
      witness: {n: 8, x: [1, 1, 1, 1, 1, 1, 1, 1]}
    valley-to-infinity:
      formula: (x * y - 1)**2 + x**2 >= 1e-9
      over: {x: *real, y: *real}
      witness: {x: 1e-5, y: 1e5}
    hilbert-least-eigenvalue:
      formula: sum(x[i] * x[j] / (i + j + 1) for i in range(n) for j in range(n)) >= 9.68e-5 * sum(x**2)
      over: {n: [4], x: *vector}
      witness: {n: 4, x: [0.029193, -0.328712, 0.791411, -0.514553]}
    narrow-dip:
      formula: 1 + x**2 / 100 - 2 * exp(-1e8 * (x - 3.1416)**2) >= 0
      over: {x: {at_least: 0, at_most: 10}}
      witness: {x: 3.1416}
    easom:
      formula: cos(x) * cos(y) * exp(-(x - pi)**2 - (y - pi)**2) <= 0.999
      over: {x: {at_least: -100, at_most: 100}, y: {at_least: -100, at_most: 100}}
      witness: {x: 3.14, y: 3.14}
    bukin:
      formula: 100 * sqrt(abs(y - 0.01 * x**2)) + 0.01 * abs(x + 11.3) >= 0.001
      over: {x: {at_least: -15, at_most: -5}, y: {at_least: -3, at_most: 3}}
      witness: {x: -11.3, y: 1.2769}
    rastrigin-moved:
      formula: sum((x - 1.234)**2 + 10 - 10 * cos(2 * pi * (x - 1.234))) >= 0.5
      over: {n: [5], x: {at_least: -5, at_most: 5, shape: n}}
      witness: {n: 5, x: [1.234, 1.234, 1.234, 1.234, 1.234]}
    mignotte:
      formula: x**10 <= 2 * (47 * x - 1)**2
      over: {x: *unit}
      witness: {x: 1 / 47}
    trefethen-digits:
      formula: waves + sin(sin(80 * y)) - sin(10 * (x + y)) + (x**2 + y**2) / 4 >= -3.3
      let: {waves: exp(sin(50 * x)) + sin(60 * exp(y)) + sin(70 * sin(x))}
      over: {x: {at_least: -1, at_most: 1}, y: {at_least: -1, at_most: 1}}
      witness: {x: -0.024403, y: 0.210612}

  far tails:
    log-power-beats-x:
      formula: log(x)**10 >= x
      over: {x: {at_least: 4}}
      witness: {x: 1e16}
    slow-exponential:
      formula: 1.0001**x <= x**10 + 2
      over: {x: *nonnegative}
      witness: {x: 2e6}
    log-log-bounded:
      formula: log(log(x)) < 5
      over: {x: {at_least: 2}}
      witness: {x: 1e65}
    log-log-log-bounded:
      formula: log(log(log(x))) < 2
      over: {x: {at_least: 3}}
      witness: {x: 1e703}
    gaussian-tail-lowered:
      formula: 1 - erf(x) <= 0.5641 * exp(-x**2) / x
      over: {x: {above: 0, at_most: 57}}
      witness: {x: 57}
    stirling-lowered:
      formula: gamma(x + 1) <= sqrt(2 * pi * x) * (x / exp(1))**x * exp(1 / (12.00001 * x))
      over: {x: {at_least: 1}}
      witness: {x: 250}
    compound-interest:
      formula: (1 + 1 / x)**x < 2.718281828
      over: {x: *positive}
      witness: {x: 1e10}
    small-power:
      formula: x**0.01 >= 0.5
      over: {x: {above: 0, at_most: 1}}
      witness: {x: 1e-31}
    arctangent-bounded:
      formula: atan(x) < 1.5707963
      over: {x: *real}
      witness: {x: 1e8}

  single points:
    square-at-three-sevenths:
      formula: 49 * x**2 + 9 > 42 * x
      over: {x: *real}
      witness: {x: 3 / 7}
    tangent-line:
      formula: exp(x - 5 / 3) > x - 2 / 3
      over: {x: *real}
      witness: {x: 5 / 3}
    motzkin-strict:
      formula: x**4 * y**2 + x**2 * y**4 + 64 > 12 * x**2 * y**2
      over: {x: *real, y: *real}
      witness: {x: 2, y: 2}
    two-lines-cross:
      formula: abs(3 * x + 5 * y - 1) + abs(7 * x - 2 * y - 4) > 0
      over: {x: *real, y: *real}
      witness: {x: 22 / 41, y: -5 / 41}
    irrational-point:
      formula: x**4 + 4 > 4 * x**2
      over: {x: *real}
      witness: {x: sqrt(2)}
    sine-below-one:
      formula: sin(x) < 1
      over: {x: {at_least: 0, at_most: 3}}
      witness: {x: pi / 2}
    gibbs-strict:
      formula: p[0] * log(7 * p[0]) + p[1] * log(7 * p[1] / 2) + p[2] * log(7 * p[2] / 4) > 0
      over: {n: [3], p: *law}
      witness: {n: 3, p: [1, 2, 4]}
    means-on-a-ray:
      formula: 2 * a + 13 * b > 2 * sqrt(26 * a * b)
      over: {a: *positive, b: *positive}
      witness: {a: 13, b: 2}

  diophantine:
    taxicab:
      formula: abs(a**3 + b**3 - c**3 - d**3) > 0
      over: {a: &thirty {kind: integer, at_least: 1, at_most: 30}, b: *thirty, c: *thirty, d: *thirty}
      where: [a < c, a < d]
      witness: {a: 1, b: 12, c: 9, d: 10}
    euler-fifth-powers:
      formula: abs(a**5 + b**5 + c**5 + d**5 - f**5) > 0
      over: {a: &gross {kind: integer, at_least: 1, at_most: 150}, b: *gross, c: *gross, d: *gross, f: *gross}
      witness: {a: 27, b: 84, c: 110, d: 133, f: 144}
    pell-13:
      formula: abs(x**2 - 13 * y**2 - 1) > 0
      over: {x: &thousand {kind: integer, at_least: 1, at_most: 1000}, y: *thousand}
      witness: {x: 649, y: 180}
    pell-29:
      formula: abs(x**2 - 29 * y**2 - 1) > 0
      over: {x: &counting {kind: integer, at_least: 1}, y: *counting}
      witness: {x: 9801, y: 1820}
    mordell-17:
      formula: sqrt(x**3 + 17) % 1 > 0
      over: {x: {kind: integer, at_least: 53, at_most: 100000}}
      witness: {x: 5234}
    ramanujan-nagell:
      formula: abs(2**n - 7 - x**2) > 0
      over: {n: {kind: integer, at_least: 8, at_most: 40}, x: *thousand}
      witness: {n: 15, x: 181}
    cannonballs:
      formula: abs(n * (n + 1) * (2 * n + 1) / 6 - m**2) > 0
      over: {n: {kind: integer, at_least: 2}, m: *counting}
      witness: {n: 24, m: 70}
    brocard:
      formula: abs(factorial(n) + 1 - m**2) > 0
      over: {n: {kind: integer, at_least: 6, at_most: 20}, m: *thousand}
      witness: {n: 7, m: 71}
    fermat-number:
      formula: (2**32 + 1) % d > 0
      over: {d: {kind: integer, at_least: 2, at_most: 65536}}
      witness: {d: 641}
    wieferich:
      formula: (2**(n - 1) - 1) % n**2 > 0
      over: {n: {kind: integer, at_least: 2, at_most: 3000}}
      witness: {n: 1093}
    tangent-of-an-integer:
      formula: tan(n) < n
      over: {n: {kind: integer, at_least: 2, at_most: 1000000}}
      witness: {n: 260515}

  near-integers and near-identities:
    ramanujan-constant:
      formula: exp(pi * sqrt(163)) >= 640320**3 + 744
      witness: {}
    fermat-near-miss:
      formula: (3987**12 + 4365**12)**(1 / 12) == 4472
      witness: {}
    sine-near-minus-one:
      formula: sin(2017 * 2**(1 / 5)) == -1
      witness: {}
    theta-sum:
      formula: sum(exp(-(k / 3)**2) for k in range(-60, 61)) == 3 * sqrt(pi)
      witness: {}
    borwein-floor-sum:
      formula: sum(floor(k * tanh(pi)) / 10**k for k in range(1, 301)) == sum((k - 1) / 10**k for k in range(1, 301))
      witness: {}
    thirtieth-digit:
      formula: sin(x)**2 + cos(x)**2 == 1 + 1e-30 * x
      over: {x: *unit}
      witness: {x: 1}
    softplus-is-linear:
      formula: log(1 + exp(x)) == x
      over: {x: {at_least: 40, at_most: 50}}
      witness: {x: 40}
    arcsine-past-the-turn:
      formula: asin(sin(x)) == x
      over: {x: {at_least: 0, below: 1.5708}}
      witness: {x: 1.570799}
    arctangent-addition-past-one:
      formula: atan(a) + atan(b) == atan((a + b) / (1 - a * b))
      over: {a: {above: 0, below: 1.001}, b: {above: 0, below: 1.001}}
      where: a * b != 1
      witness: {a: 1.0005, b: 1.0005}

truths:
  identities of algebra:
    sophie-germain:
      formula: a**4 + 4 * b**4 == (a**2 + 2 * b**2 + 2 * a * b) * (a**2 + 2 * b**2 - 2 * a * b)
      over: &ab {a: *real, b: *real}
    three-cubes:
      formula: a**3 + b**3 + c**3 - 3 * a * b * c == (a + b + c) * (a**2 + b**2 + c**2 - a * b - b * c - c * a)
      over: &abc {a: *real, b: *real, c: *real}
    lagrange-identity:
      formula: (x @ x) * (y @ y) - (x @ y)**2 == sum((x[i] * y[j] - x[j] * y[i])**2 for i in range(n) for j in range(i))
      over: {n: [2, 3, 5], x: *vector, y: *vector}
    geometric-series:
      formula: sum(x**k for k in range(n)) == (1 - x**n) / (1 - x)
      over: {n: [1, 2, 5, 12], x: *real}
      where: x != 1
    binomial-theorem:
      formula: sum(binomial(n, k) * a**k * b**(n - k) for k in range(n + 1)) == (a + b)**n
      over: {n: [2, 5, 9], a: *real, b: *real}
    interpolation-weights:
      formula: a**2 / ((a - b) * (a - c)) + b**2 / ((b - c) * (b - a)) + c**2 / ((c - a) * (c - b)) == 1
      over: *abc
      where: [a != b, b != c, c != a]
    variance-shortcut:
      formula: sum(p * (x - p @ x)**2) == p @ x**2 - (p @ x)**2
      over: {n: [2, 4], p: *law, x: *vector}
    cayley-hamilton:
      formula: A @ A @ x == (A[0, 0] + A[1, 1]) * (A @ x) - (A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0]) * x
      over: {A: {shape: [2, 2]}, x: {shape: 2}}
    maximum-by-absolute-value:
      formula: max(a, b) == (a + b + abs(a - b)) / 2
      over: *ab
    nested-root:
      formula: sqrt(a + b + 2 * sqrt(a * b)) == sqrt(a) + sqrt(b)
      over: {a: *nonnegative, b: *nonnegative}
    cardano:
      formula: (sqrt(5) + 2)**(1 / 3) - (sqrt(5) - 2)**(1 / 3) == 1
    nicomachus:
      formula: sum(k**3 for k in range(1, n + 1)) == (n * (n + 1) / 2)**2
      over: {n: [1, 10, 100, 1000]}

  identities of analysis:
    triple-angle:
      formula: sin(3 * x) == 3 * sin(x) - 4 * sin(x)**3
      over: &x {x: *real}
    sum-to-product:
      formula: cos(a) - cos(b) == -2 * sin((a + b) / 2) * sin((a - b) / 2)
      over: *ab
    half-angle:
      formula: tan(x / 2) == sin(x) / (1 + cos(x))
      over: {x: {at_least: -3, at_most: 3}}
    dirichlet-kernel:
      formula: 1 + 2 * sum(cos(k * x) for k in range(1, n + 1)) == sin((n + 1 / 2) * x) / sin(x / 2)
      over: {n: [1, 3, 6], x: {above: 0, at_most: 6}}
    tanh-addition:
      formula: tanh(a + b) == (tanh(a) + tanh(b)) / (1 + tanh(a) * tanh(b))
      over: {a: *small, b: *small}
    inverse-sinh:
      formula: sinh(log(x + sqrt(x**2 + 1))) == x
      over: *x
    arctangent-reciprocal:
      formula: atan(x) + atan(1 / x) == pi / 2
      over: &positive_x {x: *positive}
    arcsine-and-arccosine:
      formula: asin(x) + acos(x) == pi / 2
      over: {x: {at_least: -1, at_most: 1}}
    machin:
      formula: 4 * atan(1 / 5) - atan(1 / 239) == pi / 4
    morrie:
      formula: cos(pi / 9) * cos(2 * pi / 9) * cos(4 * pi / 9) == 1 / 8
    swapped-logarithms:
      formula: a**log(b) == b**log(a)
      over: &positive_ab {a: *positive, b: *positive}
    gamma-recurrence:
      formula: gamma(x + 2) == x * (x + 1) * gamma(x)
      over: *positive_x
    gamma-reflection:
      formula: gamma(x) * gamma(1 - x) == pi / sin(pi * x)
      over: {x: *open}
    gamma-duplication:
      formula: gamma(x) * gamma(x + 1 / 2) == 2**(1 - 2 * x) * sqrt(pi) * gamma(2 * x)
      over: *positive_x
    pascal:
      formula: binomial(n, k) + binomial(n, k + 1) == binomial(n + 1, k + 1)
      over: {n: &forty {kind: integer, at_least: 0, at_most: 40}, k: *forty}
    erf-is-odd:
      formula: erf(a - b) + erf(b - a) == 0
      over: *ab

  inequalities of algebra:
    am-gm-2:
      formula: (a + b) / 2 >= sqrt(a * b)
      over: {a: *nonnegative, b: *nonnegative}
    am-gm-n:
      formula: sum(x) / n >= prod(x)**(1 / n)
      over: {n: [3, 4, 6], x: *positives}
    am-hm:
      formula: sum(x) * sum(1 / x) >= n**2
      over: {n: [2, 3, 5], x: *positives}
    cauchy-schwarz:
      formula: (x @ y)**2 <= (x @ x) * (y @ y)
      over: {n: [2, 3, 6], x: *vector, y: *vector}
    sedrakyan:
      formula: sum(x**2 / y) >= sum(x)**2 / sum(y)
      over: {n: [2, 4], x: *vector, y: *positives}
    minkowski:
      formula: sqrt(sum((x + y)**2)) <= sqrt(sum(x**2)) + sqrt(sum(y**2))
      over: {n: [2, 3], x: *vector, y: *vector}
    triangle:
      formula: abs(sum(x)) <= sum(abs(x))
      over: {n: [2, 6], x: *vector}
    nesbitt:
      formula: a / (b + c) + b / (c + a) + c / (a + b) >= 3 / 2
      over: &positive_abc {a: *positive, b: *positive, c: *positive}
    shapiro-4:
      formula: *shapiro
      over: {n: [4], x: *positives}
    schur:
      formula: a * (a - b) * (a - c) + b * (b - a) * (b - c) + c * (c - a) * (c - b) >= 0
      over: {a: *nonnegative, b: *nonnegative, c: *nonnegative}
    motzkin:
      formula: x**4 * y**2 + x**2 * y**4 + 1 >= 3 * x**2 * y**2
      over: {x: *real, y: *real}
    vasc:
      formula: (a**2 + b**2 + c**2)**2 >= 3 * (a**3 * b + b**3 * c + c**3 * a)
      over: *abc
    iran-1996:
      formula: (a * b + b * c + c * a) * (1 / (a + b)**2 + 1 / (b + c)**2 + 1 / (c + a)**2) >= 9 / 4
      over: *positive_abc
    olympiad-2001:
      formula: a / sqrt(a**2 + 8 * b * c) + b / sqrt(b**2 + 8 * c * a) + c / sqrt(c**2 + 8 * a * b) >= 1
      over: *positive_abc
    weitzenboeck:
      formula: a**2 + b**2 + c**2 >= 4 * sqrt(3) * sqrt(s * (s - a) * (s - b) * (s - c))
      let: {s: (a + b + c) / 2}
      over: *positive_abc
      where: [a < b + c, b < c + a, c < a + b]
    chebyshev-sum:
      formula: n * (x @ y) >= sum(x) * sum(y)
      over: {n: [3], x: *vector, y: *vector}
      where: ["x[0] <= x[1] <= x[2]", "y[0] <= y[1] <= y[2]"]
    bernoulli:
      formula: (1 + x)**n >= 1 + n * x
      over: {n: [2, 3, 7, 20], x: {at_least: -1}}
    weierstrass-product:
      formula: prod(1 - x) >= 1 - sum(x)
      over: {n: [2, 5], x: {at_least: 0, at_most: 1, shape: n}}
    popoviciu-variance:
      formula: p @ x**2 - (p @ x)**2 <= 1 / 4
      over: {n: [2, 3], p: *law, x: {at_least: 0, at_most: 1, shape: n}}
    covariance-is-positive:
      formula: x @ S @ x >= 0
      over: {n: [2, 3], x: *vector, S: {kind: covariance, shape: n}}
    hilbert-matrix-is-positive:
      formula: sum(x[i] * x[j] / (i + j + 1) for i in range(n) for j in range(n)) >= 0
      over: {n: [3, 6], x: *vector}

  inequalities of analysis:
    exp-above-its-tangent:
      formula: exp(x) >= 1 + x
      over: *x
    exp-above-its-cubic:
      formula: exp(x) >= 1 + x + x**2 / 2 + x**3 / 6
      over: *x
    log-pade:
      formula: log(1 + x) >= 2 * x / (2 + x)
      over: &nonnegative_x {x: *nonnegative}
    sine-above-its-cubic:
      formula: sin(x) >= x - x**3 / 6
      over: *nonnegative_x
    cosine-above-its-parabola:
      formula: cos(x) >= 1 - x**2 / 2
      over: *x
    jordan:
      formula: sin(pi * x / 2) >= x
      over: {x: *unit}
    huygens:
      formula: 2 * sin(x) + tan(x) > 3 * x
      over: {x: {above: 0, at_most: 1.5}}
    cusa:
      formula: sin(x) / x < (2 + cos(x)) / 3
      over: {x: {above: 0, at_most: 1.5}}
    shafer:
      formula: atan(x) >= 3 * x / (1 + 2 * sqrt(1 + x**2))
      over: *nonnegative_x
    cosh-below-gaussian:
      formula: cosh(x) <= exp(x**2 / 2)
      over: *x
    sine-is-lipschitz:
      formula: abs(sin(a) - sin(b)) <= abs(a - b)
      over: *ab
    logarithmic-mean:
      formula: (a - b) / (log(a) - log(b)) > sqrt(a * b)
      over: *positive_ab
      where: a > b
    young:
      formula: a**t * b**(1 - t) <= t * a + (1 - t) * b
      over: {a: *positive, b: *positive, t: *unit}
    compound-interest-below-e:
      formula: (1 + 1 / x)**x < exp(1)
      over: *positive_x
    self-power-bound:
      formula: x**x >= 0.6922
      over: *positive_x
    gamma-bound:
      formula: gamma(x) >= 0.8856
      over: {x: {at_least: 0.1, at_most: 20}}
    gaussian-tail:
      formula: 1 - erf(x) <= exp(-x**2)
      over: {x: {at_least: 0, at_most: 30}}
    fejer-jackson:
      formula: sum(sin(k * x) / k for k in range(1, n + 1)) > 0
      over: {n: [2, 5], x: {above: 0, at_most: 3.14}}
    camel-bound:
      formula: (4 - 2.1 * x**2 + x**4 / 3) * x**2 + x * y + (4 * y**2 - 4) * y**2 >= -1.0317
      over: {x: *small, y: *small}
    mccormick-bound:
      formula: sin(x + y) + (x - y)**2 - 1.5 * x + 2.5 * y + 1 >= -1.914
      over: {x: {at_least: -1.5, at_most: 4}, y: {at_least: -3, at_most: 4}}
    e-to-the-pi:
      formula: exp(pi) > pi**exp(1)

  information theory:
    gibbs:
      formula: sum(p * log(p / q)) >= 0
      over: &two_laws {n: [2, 3, 5], p: *law, q: *law}
    gibbs-with-zeros:
      formula: sum(xlogy(p, p) - xlogy(p, q)) >= 0
      over: {n: [2, 4], p: {kind: distribution, shape: n}, q: *law}
    entropy-at-most-log-n:
      formula: -sum(p * log(p)) <= log(n)
      over: &one_law {n: [2, 3, 6], p: *law}
    entropy-is-nonnegative:
      formula: -sum(xlogy(p, p)) >= 0
      over: {n: [2, 5], p: {kind: distribution, shape: n}}
    collision-entropy:
      formula: -sum(p * log(p)) >= -log(sum(p**2))
      over: *one_law
    log-sum:
      formula: sum(a * log(a / b)) >= sum(a) * log(sum(a) / sum(b))
      over: {n: [2, 4], a: *positives, b: *positives}
    chain-rule:
      formula: sum(joint * log(joint)) == sum(p * log(p)) + sum(joint * log(W))
      let: &joint {joint: "p[:, None] * W"}
      over: &channel {n: [2, 3], p: *law, W: {kind: distribution, shape: [n, n], above: 0}}
    mutual-information-is-nonnegative:
      formula: sum(joint * log(W / (p @ W))) >= 0
      let: *joint
      over: *channel
    data-processing:
      formula: sum((p @ W) * log((p @ W) / (q @ W))) <= sum(p * log(p / q))
      over: {n: [2], p: *law, q: *law, W: {kind: distribution, shape: [n, n], above: 0}}
    free-energy-decomposition:
      formula: sum(q * log(q / w)) == sum(q * log(q / (w / sum(w)))) - log(sum(w))
      over: {n: [2, 5], q: *law, w: *positives}
    donsker-varadhan:
      formula: p @ x - sum(p * log(p)) <= log(sum(exp(x)))
      over: {n: [2, 3], p: *law, x: *vector}
    divergence-below-chi-square:
      formula: sum(p * log(p / q)) <= sum((p - q)**2 / q)
      over: *two_laws
    divergence-above-hellinger:
      formula: sum(p * log(p / q)) >= sum((sqrt(p) - sqrt(q))**2)
      over: *two_laws
    jensen-shannon-bounded:
      formula: sum(p * log(2 * p / (p + q)) + q * log(2 * q / (p + q))) / 2 <= log(2)
      over: *two_laws
    pinsker:
      formula: p * log(p / q) + (1 - p) * log((1 - p) / (1 - q)) >= 2 * (p - q)**2
      over: {p: *open, q: *open}
    binary-entropy-above-parabola:
      formula: -p * log(p) - (1 - p) * log(1 - p) >= 4 * log(2) * p * (1 - p)
      over: {p: *open}
    gaussian-divergence:
      formula: log(t / s) + (s**2 + m**2) / (2 * t**2) - 1 / 2 >= 0
      over: {s: *positive, t: *positive, m: *real}
    hoeffding-lemma:
      formula: log(1 - p + p * exp(t)) - p * t <= t**2 / 8
      over: {p: *unit, t: *real}

  whole numbers:
    fermat-cubes:
      formula: abs(a**3 + b**3 - c**3) > 0
      over: {a: &sixty {kind: integer, at_least: 1, at_most: 60}, b: *sixty, c: *sixty}
    little-fermat:
      formula: (a**13 - a) % 2730 == 0
      over: {a: {kind: integer, at_least: 0, at_most: 2729}}
    squares-mod-four:
      formula: n**2 % 4 <= 1
      over: {n: {kind: integer}}
    no-integer-between:
      formula: n**2 >= n
      over: {n: {kind: integer}}
    robbins:
      formula: factorial(n) < sqrt(2 * pi * n) * (n / exp(1))**n * exp(1 / (12 * n))
      over: {n: {kind: integer, at_least: 1, at_most: 500}}

  wrong in floats:
    tenths:
      formula: 0.1 + 0.2 == 0.3
    rump:
      formula: 333.75 * b**6 + a**2 * inner + 5.5 * b**8 + a / (2 * b) == -54767 / 66192
      let: {a: "77617", b: "33096", inner: 11 * a**2 * b**2 - b**6 - 121 * b**4 - 2}
    ramanujan-constant-falls-short:
      formula: exp(pi * sqrt(163)) < 640320**3 + 744
    absorbed:
      formula: (x + 1e20) - 1e20 == x
      over: {x: *unit}
    conjugate-roots:
      formula: sqrt(x + 1) - sqrt(x) == 1 / (sqrt(x + 1) + sqrt(x))
      over: *nonnegative_x
    expanded-sixth-power:
      formula: x**6 - 6 * x**5 + 15 * x**4 - 20 * x**3 + 15 * x**2 - 6 * x + 1 >= 0
      over: {x: {at_least: 0.99, at_most: 1.01}}
    hyperbolic-pythagoras:
      formula: cosh(x)**2 - sinh(x)**2 == 1
      over: *x
    tanh-below-one:
      formula: tanh(x) < 1
      over: *x
    softplus-above-x:
      formula: log(1 + exp(x)) > x
      over: *x
    cosine-quotient:
      formula: (1 - cos(x)) / x**2 >= 0.45
      over: {x: {above: 0, at_most: 1}}
    binet:
      formula: (((1 + sqrt(5)) / 2)**90 - ((1 - sqrt(5)) / 2)**90) / sqrt(5) == 2880067194370816120
