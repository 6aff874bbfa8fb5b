// Package imagefile decodes images as viewers show them: upright, and in their true colours.
package imagefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // an image format
	_ "image/png"  // an image format
	"io"

	_ "golang.org/x/image/webp" // an image format
)

// Header is what the start of a file says of its image.
type Header struct {
	// Format is the name that package image has for it, such as "jpeg".
	Format string
	// Size is the size of the upright image.
	Size        image.Point
	Orientation Orientation
	// Animated marks an animated WebP, which cannot be decoded.
	Animated bool
}

// ReadHeader reads little more of a file than its metadata.
func ReadHeader(r io.Reader) (h Header, err error) {
	defer recoverAsError(&err)
	var start bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(r, &start))
	if err != nil {
		return Header{}, err
	}
	if config.Width < 1 || config.Height < 1 {
		return Header{}, errors.New("it has no pixels")
	}
	h = Header{Format: format, Size: image.Pt(config.Width, config.Height)}
	file := bufio.NewReader(io.MultiReader(&start, r))
	switch format {
	case "jpeg":
		h.Orientation = orientationIn(jpegExif(file))
	case "png":
		h.Orientation = orientationIn(pngExif(file))
	case "webp":
		flags := webpFlags(file)
		h.Animated = flags&webpAnimated != 0
		if flags&webpHasExif != 0 {
			h.Orientation = orientationIn(webpExif(file))
		}
	}
	if h.Orientation.transposes() {
		h.Size = image.Pt(h.Size.Y, h.Size.X)
	}
	return h, nil
}

// Decode returns the pixels of a file as they are stored. [Orientation.Apply] turns them upright.
func Decode(r io.Reader) (_ image.Image, err error) {
	defer recoverAsError(&err)
	img, format, err := image.Decode(r)
	if err != nil || format != "webp" {
		return img, err
	}
	switch lossy := img.(type) {
	case *image.YCbCr:
		return fromVP8(lossy, nil, 0), nil
	case *image.NYCbCrA:
		return fromVP8(&lossy.YCbCr, lossy.A, lossy.AStride), nil
	}
	return img, nil
}

// recoverAsError turns the panic of a decoder, on a damaged file, into an error.
func recoverAsError(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}
