// Package exact has functions that give the same bits on every machine, so that a game's ticks do.
//
// Those of package math do not: some are in assembly on one processor only, and the others hold
// sums of products, which Go fuses on some. Here and in all code that moves the world, a product is
// converted with float64 before it is added, which forbids that.
package exact

import "math"

// Hypot returns the length of the vector x, y.
func Hypot(x, y float64) float64 {
	square := float64(x*x) + float64(y*y)
	if square > 1e-290 && square < 1e290 || x == 0 && y == 0 {
		return math.Sqrt(square)
	}
	return math.Hypot(x, y) // the squares are out of range
}

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 700) {
		return math.Exp(x)
	}
	doublings := math.Round(x / math.Ln2)
	rest := x - float64(doublings*math.Ln2)
	sum := 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + sum*rest/n
	}
	return math.Ldexp(sum, int(doublings))
}

// Approach returns the share of the way that is covered in some seconds, if about two thirds are in lag.
func Approach(seconds, lag float64) float64 {
	if lag <= 0 {
		return 1
	}
	return 1 - Exp(-seconds/lag)
}

// Sincos returns the sine and the cosine of an angle in degrees. Right angles are exact.
func Sincos(degrees float64) (sin, cos float64) {
	if math.Abs(degrees) > 1e6 {
		degrees = math.Mod(degrees, 360)
	}
	quarters := math.Floor(degrees/90 + 0.5)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	square := float64(x * x)
	for i := range sinTerms {
		sin = float64(sin*square) + sinTerms[i]
		cos = float64(cos*square) + cosTerms[i]
	}
	sin = float64(sin * x)
	switch int(quarters) & 3 {
	case 1:
		return cos, 0 - sin
	case 2:
		return 0 - sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// The terms of the two Taylor series, the highest first.
var (
	sinTerms = [...]float64{1.0 / 355687428096000, -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1}
	cosTerms = [...]float64{1.0 / 20922789888000, -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2, 1}
)

// Mix returns a hash of a number, in which each bit depends on all of its own.
func Mix(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// Fraction turns random bits into a number from 0 up to 1.
func Fraction(bits uint64) float64 { return float64(float64(bits>>11) / (1 << 53)) }
