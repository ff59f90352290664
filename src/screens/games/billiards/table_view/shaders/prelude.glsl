precision highp float;

uniform mat4 camera;
uniform vec3 eye;
uniform vec3 toLamp;

#ifndef VERTEX
out vec4 pixel;
#endif

// A cheap stand-in for pow(cosine, sharpness).
float lobe(float cosine, float sharpness) {
  float fall = max(0.0, 1.0 - (1.0 - cosine) * sharpness * 0.25);
  fall *= fall;
  return fall * fall;
}
