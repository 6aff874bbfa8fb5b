package yamltree

import (
	"hash/maphash"
	"math/bits"
)

// Sum is a hash of what [Equal] compares. It holds for one run of the program.
type Sum uint64

var seed = maphash.MakeSeed()

// SumText returns the Sum of a text's document without building its tree. It reports false for
// all but plain YAML.
func SumText(src string) (Sum, bool) {
	q := quick{src: src, room: MaxValues, summing: true}
	if !q.document() || len(q.sums) != 1 {
		return 0, false
	}
	return q.sums[0], true
}

// Sum returns the sum of n. If list is one of n's values, the sums of its items are given.
func (n *Node) Sum(list *Node, items []Sum) Sum {
	parts := n.Items
	if n.Kind == Map {
		parts = n.Pairs()
	}
	return combine(n.Kind, n.Text, len(parts), func(i int) Sum {
		if &parts[i] == list {
			return combine(List, "", len(items), func(i int) Sum { return items[i] })
		}
		return parts[i].Sum(nil, nil)
	})
}

// combine asks for the sum of each part once, in order.
func combine(kind Kind, text string, parts int, part func(int) Sum) Sum {
	sum := Sum(maphash.String(seed, text)) + Sum(kind)
	for i := 0; i < parts; i++ {
		if kind == Map { // whose pairs may come in any order
			sum = sum + mix(part(i), part(i+1))
			i++
		} else {
			sum = mix(sum, part(i))
		}
	}
	return sum
}

func mix(a, b Sum) Sum {
	high, low := bits.Mul64(uint64(a)^0x9e3779b97f4a7c15, uint64(b)^0xc2b2ae3d27d4eb4f)
	return Sum(high ^ low)
}

// fold replaces the sums of the collections among items by the sum of the collection that holds them.
func (q *quick) fold(kind Kind, items []Node) {
	first := len(q.sums)
	for i := range items {
		if items[i].Kind >= List {
			first--
		}
	}
	next := first
	q.sums = append(q.sums[:first], combine(kind, "", len(items), func(i int) Sum {
		if items[i].Kind < List {
			return items[i].Sum(nil, nil)
		}
		next++
		return q.sums[next-1]
	}))
}
