package imagefile

import "image"

// fromVP8 converts a lossy WebP, whose alpha may be nil. VP8 has the limited range of BT.601, with
// black at 16 and white at 235, but package image takes any YCbCr for JPEG's full range.
func fromVP8(src *image.YCbCr, alpha []byte, alphaStride int) *image.NRGBA {
	size := src.Rect.Size()
	dst := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		near, far := chromaAround(y, size.Y)
		nearRow := near * src.CStride
		farRow := far * src.CStride
		for x := range size.X {
			near, far := chromaAround(x, size.X)
			// A sample of chroma lies between four pixels, which weigh the nearest four samples by distance.
			chroma := func(plane []byte) float32 {
				sum := 9*int(plane[nearRow+near]) + 3*int(plane[nearRow+far]) + 3*int(plane[farRow+near]) + int(plane[farRow+far])
				return float32(sum)/16 - 128
			}
			cb := chroma(src.Cb)
			cr := chroma(src.Cr)
			luma := 1.1644 * (float32(src.Y[y*src.YStride+x]) - 16)
			pixel := dst.Pix[dst.PixOffset(x, y):][:4]
			pixel[0] = toByte(luma + 1.5960*cr)
			pixel[1] = toByte(luma - 0.3918*cb - 0.8130*cr)
			pixel[2] = toByte(luma + 2.0172*cb)
			pixel[3] = 0xff
			if alpha != nil {
				pixel[3] = alpha[y*alphaStride+x]
			}
		}
	}
	return dst
}

// chromaAround returns the nearest sample of chroma to pixel i of a row or column, and the next nearest.
func chromaAround(i, pixels int) (near, far int) {
	near = i / 2
	far = near + 2*(i%2) - 1
	return near, min(max(far, 0), (pixels-1)/2)
}

func toByte(f float32) byte { return byte(min(max(f+0.5, 0), 255)) }
